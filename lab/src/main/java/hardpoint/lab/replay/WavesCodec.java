package hardpoint.lab.replay;

import com.google.common.collect.Lists;
import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Fate;
import hardpoint.api.Point;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Trigger;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.replay.DuelWaves.Aim;
import hardpoint.lab.replay.DuelWaves.Call;
import hardpoint.lab.replay.DuelWaves.Fire;
import hardpoint.lab.replay.DuelWaves.Learn;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * {@link DuelWaves} as blocks for the cache: a header, then for each round its snapshots, its waves and its calls. A
 * snapshot or wave that a gun is given twice is the same object both times, as in a battle. Nothing is compressed,
 * since unpacking would take longer than a simple gun takes to run.
 */
@SuppressWarnings("EnumOrdinal") // Only the build that wrote the bytes reads them.
final class WavesCodec {

    private static final int MAX_ROW_BYTES = 48;
    private static final int NO_EARLIER_SNAPSHOT = -1;

    // A call is one of these, or else the ordinal of a visit's fate.
    private static final byte AIM = -1;
    private static final byte FIRE = -2;

    private WavesCodec() {}

    static List<ByteBuffer> encode(DuelWaves waves) {
        RecordedOpponent opponent = waves.battle().opponent();
        Arena arena = opponent.arena();
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        List.of(arena.width(), arena.height(), arena.coolingRate()).forEach(out::writeDouble);
        out.writeInt(arena.rounds());
        List.of(opponent.name(), opponent.key(), waves.battle().fingerprint()).forEach(out::writeUTF);
        out.writeInt(waves.battle().turns());
        out.writeUTF(waves.enemy());
        out.writeLong(waves.seed());
        out.writeDouble(waves.share());
        out.writeBoolean(waves.sameBetweenAims());
        return Stream.concat(
                        Stream.of(ByteBuffer.wrap(out.toByteArray())),
                        waves.rounds().stream().map(WavesCodec::encodeRound))
                .toList();
    }

    /** A round is decoded each time that it is read, so that a replay holds only one. */
    static DuelWaves decode(List<ByteBuffer> blocks) {
        ByteArrayDataInput in = ByteStreams.newDataInput(ReplayCache.bytesOf(blocks.get(0)));
        Arena arena = new Arena(in.readDouble(), in.readDouble(), in.readDouble(), in.readInt());
        return new DuelWaves(
                new BattleHeader(new RecordedOpponent(in.readUTF(), in.readUTF(), arena), in.readUTF(), in.readInt()),
                in.readUTF(),
                in.readLong(),
                in.readDouble(),
                in.readBoolean(),
                Lists.transform(blocks.subList(1, blocks.size()), round -> decodeRound(round, arena)));
    }

    private static ByteBuffer encodeRound(List<Call> calls) {
        // Neither class overrides equals, so these maps number the objects themselves.
        Map<Snapshot, Integer> snapshots = new LinkedHashMap<>();
        Map<Wave, Integer> waves = new LinkedHashMap<>();
        ByteBuffer rows = allocate(calls.size()).putInt(calls.size());
        for (Call call : calls) {
            if (call instanceof Aim aim) {
                rows.put(AIM).putInt(number(aim.wave(), waves)).putDouble(aim.recordedAngle());
            } else if (call instanceof Learn learn) {
                Visit visit = learn.visit();
                rows.put((byte) visit.fate().ordinal()).putInt(number(visit.wave(), waves));
                rows.putDouble(visit.covered().low())
                        .putDouble(visit.covered().high())
                        .putInt(learn.turn());
            } else {
                rows.put(FIRE);
            }
        }
        ByteBuffer waveRows = allocate(waves.size()).putInt(waves.size());
        for (Wave wave : waves.keySet()) {
            Trigger trigger = wave.trigger();
            waveRows.putDouble(wave.origin().x()).putDouble(wave.origin().y());
            waveRows.putInt(wave.fireTime()).putDouble(wave.power());
            waveRows.putInt(numberChain(wave.shooter(), snapshots)).putInt(numberChain(wave.target(), snapshots));
            waveRows.putInt(trigger.shotsFired())
                    .putInt(trigger.turnsSinceShot())
                    .putInt(trigger.turnsUntilCool());
        }
        ByteBuffer out =
                allocate(snapshots.size() + waves.size() + calls.size()).putInt(snapshots.size());
        snapshots.forEach((robot, number) -> {
            int earlier = snapshots.getOrDefault(robot.ago(1), number);
            out.putInt(earlier == number ? NO_EARLIER_SNAPSHOT : earlier).putInt(robot.time());
            out.putDouble(robot.x()).putDouble(robot.y()).putDouble(robot.heading());
            out.putDouble(robot.velocity()).putDouble(robot.energy());
        });
        return out.put(waveRows.flip()).put(rows.flip()).flip();
    }

    private static ByteBuffer allocate(int rows) {
        return ByteBuffer.allocate(MAX_ROW_BYTES * (rows + 1)).order(ByteOrder.nativeOrder());
    }

    private static <T> int number(T item, Map<T, Integer> numbers) {
        return numbers.computeIfAbsent(item, unused -> numbers.size());
    }

    /** Numbers the earlier snapshots first. The first of a chain is its own earlier one. */
    private static int numberChain(Snapshot newest, Map<Snapshot, Integer> numbers) {
        Deque<Snapshot> missing = new ArrayDeque<>();
        for (Snapshot each = newest; !each.equals(missing.peek()) && !numbers.containsKey(each); each = each.ago(1)) {
            missing.push(each);
        }
        missing.forEach(each -> number(each, numbers));
        return number(newest, numbers);
    }

    private static List<Call> decodeRound(ByteBuffer block, Arena arena) {
        ByteBuffer in = block.slice().order(ByteOrder.nativeOrder());
        Snapshot[] snapshots = new Snapshot[in.getInt()];
        Arrays.setAll(snapshots, index -> readSnapshot(in, snapshots));
        Wave[] waves = new Wave[in.getInt()];
        Arrays.setAll(
                waves,
                index -> new Wave(
                        arena,
                        new Point(in.getDouble(), in.getDouble()),
                        in.getInt(),
                        in.getDouble(),
                        snapshots[in.getInt()],
                        snapshots[in.getInt()],
                        new Trigger(in.getInt(), in.getInt(), in.getInt())));
        Fate[] fates = Fate.values();
        Call[] calls = new Call[in.getInt()];
        Arrays.setAll(calls, index -> readCall(in, waves, fates));
        return Arrays.asList(calls);
    }

    private static Snapshot readSnapshot(ByteBuffer in, Snapshot[] known) {
        int earlier = in.getInt();
        int time = in.getInt();
        Body body = new Body(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
        return new Snapshot(time, body, in.getDouble(), earlier == NO_EARLIER_SNAPSHOT ? null : known[earlier]);
    }

    private static Call readCall(ByteBuffer in, Wave[] waves, Fate[] fates) {
        byte kind = in.get();
        return switch (kind) {
            case AIM -> new Aim(waves[in.getInt()], in.getDouble());
            case FIRE -> new Fire();
            default ->
                new Learn(
                        new Visit(waves[in.getInt()], new Span(in.getDouble(), in.getDouble()), fates[kind]),
                        in.getInt());
        };
    }
}
