package hardpoint.lab.replay;

import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.recording.Recording;
import hardpoint.robot.TurnCodec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a loadout's guns did in one recorded battle.
 *
 * @param hits of the guns that answered a shot, in the loadout's order
 * @param nanos each gun's time
 * @param sameAims whether the gun was turned exactly as recorded on every turn
 */
record GunScores(
        RecordedOpponent opponent, long turns, Map<String, HitCounts> hits, Map<String, Long> nanos, boolean sameAims) {
    static boolean isSameTurn(double recorded, double replayed) {
        return Math.abs(recorded - replayed) < 1e-12;
    }

    /** Runs the whole kernel. */
    static GunScores of(Replayer replayer, Recording recording) {
        Counter counter = new Counter(recording.arena().rounds());
        Telemetry telemetry = replayer.replay(recording, counter);
        return new GunScores(
                RecordedOpponent.of(recording),
                telemetry.turns(),
                counter.hits,
                telemetry.parts().stream()
                        .collect(Collectors.toMap(Telemetry.PartTime::name, Telemetry.PartTime::nanos)),
                counter.sameAims);
    }

    private static final class Counter implements Replayer.Watcher {
        final int rounds;
        final Map<String, HitCounts> hits = new LinkedHashMap<>();
        boolean sameAims = true;

        Counter(int rounds) {
            this.rounds = rounds;
        }

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] aims) {
            for (int gun = 0; gun < aims.length; gun++) {
                hits.computeIfAbsent(guns.get(gun), name -> new HitCounts(rounds))
                        .add(world.round(), visit.wouldHit(aims[gun]));
            }
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            sameAims &= isSameTurn(recorded.orders().gunTurn(), replayed.gunTurn());
        }
    }
}
