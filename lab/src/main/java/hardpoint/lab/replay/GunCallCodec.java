package hardpoint.lab.replay;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/**
 * {@link GunCalls} as bytes, exact to the bit. A wave or a snapshot that a gun is given twice is the same object both
 * times, as in a battle.
 */
final class GunCallCodec {
    private enum Call {
        TURN,
        AIM,
        FIRED,
        PASSED,
        SHOOTER_SNAPSHOT,
        TARGET_SNAPSHOT
    }

    private static final int NONE = -1;

    // The first column of each group of numbers.
    private static final int CALL = 0;
    private static final int TURN = 1;
    private static final int AIM = 3;
    private static final int VISIT = 4;
    private static final int WAVE = 9;
    private static final int SHOOTER = 18;
    private static final int TARGET = 25;

    private GunCallCodec() {}

    @SuppressWarnings("EnumOrdinal") // Only the build that wrote the bytes reads them.
    static final class Writer implements GunCalls {
        private final Columns out = new Columns();
        private final IdentityHashMap<Snapshot, Integer> snapshots = new IdentityHashMap<>();
        private final IdentityHashMap<Wave, Integer> aimed = new IdentityHashMap<>();
        private int round = NONE;

        ByteBuffer toBytes() {
            return out.toBytes();
        }

        @Override
        public void turn(int newRound, int time) {
            if (newRound != round) {
                round = newRound;
                snapshots.clear();
                aimed.clear();
            }
            begin(Call.TURN);
            out.putInt(TURN, round);
            out.putInt(TURN + 1, time);
        }

        @Override
        public void aim(Wave wave, double gunHeading, double recordedGunTurn) {
            putSnapshotsOf(wave);
            begin(Call.AIM);
            put(wave);
            aimed.put(wave, aimed.size());
            out.putDouble(AIM, gunHeading);
            out.putDouble(AIM, recordedGunTurn);
        }

        @Override
        public void fired() {
            begin(Call.FIRED);
        }

        @Override
        public void passed(Visit visit, int aim) {
            putSnapshotsOf(visit.wave());
            begin(Call.PASSED);
            int known = aimed.getOrDefault(visit.wave(), NONE);
            out.putInt(VISIT, known);
            if (known == NONE) {
                put(visit.wave());
            }
            out.putDouble(VISIT + 1, visit.covered().low());
            out.putDouble(VISIT + 2, visit.covered().high());
            out.putInt(VISIT + 3, visit.fate().ordinal());
            out.putInt(VISIT + 4, aim);
        }

        private void begin(Call call) {
            out.putInt(CALL, call.ordinal());
        }

        private void put(Wave wave) {
            out.putDouble(WAVE, wave.origin().x());
            out.putDouble(WAVE + 1, wave.origin().y());
            out.putInt(WAVE + 2, wave.fireTime());
            out.putDouble(WAVE + 3, wave.power());
            out.putInt(WAVE + 4, Objects.requireNonNull(snapshots.get(wave.shooter())));
            out.putInt(WAVE + 5, Objects.requireNonNull(snapshots.get(wave.target())));
            out.putInt(WAVE + 6, wave.trigger().shotsFired());
            out.putInt(WAVE + 7, wave.trigger().turnsSinceShot());
            out.putInt(WAVE + 8, wave.trigger().turnsUntilCool());
        }

        private void putSnapshotsOf(Wave wave) {
            putChain(wave.shooter(), Call.SHOOTER_SNAPSHOT, SHOOTER);
            putChain(wave.target(), Call.TARGET_SNAPSHOT, TARGET);
        }

        /** The snapshots up to this one that are not yet written, oldest first. */
        @SuppressWarnings("ReferenceEquality") // The first of a chain is its own earlier one.
        private void putChain(Snapshot newest, Call call, int column) {
            Deque<Snapshot> missing = new ArrayDeque<>();
            for (Snapshot each = newest; each != missing.peek() && !snapshots.containsKey(each); each = each.ago(1)) {
                missing.push(each);
            }
            for (Snapshot snapshot : missing) {
                begin(call);
                out.putInt(column, snapshot.time());
                out.putDouble(column + 1, snapshot.x());
                out.putDouble(column + 2, snapshot.y());
                out.putDouble(column + 3, snapshot.heading());
                out.putDouble(column + 4, snapshot.velocity());
                out.putDouble(column + 5, snapshot.energy());
                out.putInt(column + 6, snapshots.getOrDefault(snapshot.ago(1), NONE));
                snapshots.put(snapshot, snapshots.size());
            }
        }
    }

    static final class Reader {
        private final Call[] calls = Call.values();
        private final Fate[] fates = Fate.values();
        private final Columns in;
        private final Arena arena;
        private final GunCalls receiver;
        private final List<Snapshot> snapshots = new ArrayList<>();
        private final List<Wave> aimed = new ArrayList<>();
        private int round = NONE;

        Reader(ByteBuffer bytes, Arena arena, GunCalls receiver) {
            in = new Columns(bytes);
            this.arena = arena;
            this.receiver = receiver;
        }

        void readAll() {
            while (in.hasMore()) {
                readCall();
            }
        }

        private void readCall() {
            switch (calls[in.getInt(CALL)]) {
                case TURN -> readTurn();
                case AIM -> readAim();
                case FIRED -> receiver.fired();
                case PASSED -> readVisit();
                case SHOOTER_SNAPSHOT -> readSnapshot(SHOOTER);
                case TARGET_SNAPSHOT -> readSnapshot(TARGET);
            }
        }

        private void readTurn() {
            int newRound = in.getInt(TURN);
            if (newRound != round) {
                round = newRound;
                snapshots.clear();
                aimed.clear();
            }
            receiver.turn(round, in.getInt(TURN + 1));
        }

        private void readAim() {
            Wave wave = wave();
            aimed.add(wave);
            receiver.aim(wave, in.getDouble(AIM), in.getDouble(AIM));
        }

        private void readVisit() {
            int known = in.getInt(VISIT);
            Visit visit = new Visit(
                    known == NONE ? wave() : aimed.get(known),
                    new Span(in.getDouble(VISIT + 1), in.getDouble(VISIT + 2)),
                    fates[in.getInt(VISIT + 3)]);
            receiver.passed(visit, in.getInt(VISIT + 4));
        }

        private Wave wave() {
            return new Wave(
                    arena,
                    new Point(in.getDouble(WAVE), in.getDouble(WAVE + 1)),
                    in.getInt(WAVE + 2),
                    in.getDouble(WAVE + 3),
                    snapshots.get(in.getInt(WAVE + 4)),
                    snapshots.get(in.getInt(WAVE + 5)),
                    new Trigger(in.getInt(WAVE + 6), in.getInt(WAVE + 7), in.getInt(WAVE + 8)));
        }

        private void readSnapshot(int column) {
            int time = in.getInt(column);
            Body body = new Body(
                    in.getDouble(column + 1),
                    in.getDouble(column + 2),
                    in.getDouble(column + 3),
                    in.getDouble(column + 4));
            double energy = in.getDouble(column + 5);
            int previous = in.getInt(column + 6);
            snapshots.add(new Snapshot(time, body, energy, previous == NONE ? null : snapshots.get(previous)));
        }
    }
}
