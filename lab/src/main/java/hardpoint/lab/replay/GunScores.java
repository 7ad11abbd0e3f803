package hardpoint.lab.replay;

import hardpoint.api.Angles;
import hardpoint.api.MemberStats;
import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.recording.HitCount;
import hardpoint.lab.recording.Recording;
import hardpoint.robot.TurnCodec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How guns did in one recorded battle.
 *
 * @param hits of the guns that answered a shot, in the loadout's order
 * @param nanos each gun's time
 * @param sameAims whether the gun was turned exactly as recorded on every turn
 */
public record GunScores(
        BattleHeader battle,
        Map<String, HitCount> hits,
        Map<String, Long> nanos,
        List<MemberStats> members,
        boolean sameAims) {

    static boolean isSameAngle(double recorded, double replayed) {
        return Math.abs(Angles.relative(recorded - replayed)) < 1e-12;
    }

    /** Runs the whole kernel. */
    public static GunScores of(Replayer replayer, Recording recording) {
        Counter counter = new Counter();
        Telemetry telemetry = replayer.replay(recording, counter);
        return counter.scores(
                BattleHeader.of(recording),
                telemetry.parts().stream()
                        .collect(Collectors.toMap(Telemetry.PartTime::name, Telemetry.PartTime::nanos)),
                telemetry.members());
    }

    public HitCount hitsOf(String gun) {
        return hits.getOrDefault(gun, HitCount.NONE);
    }

    static final class Counter implements Replayer.Watcher {
        private final Map<String, HitCount> hits = new LinkedHashMap<>();
        boolean sameAims = true;

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] aims) {
            count(visit, guns, aims);
        }

        void count(Visit visit, List<String> guns, double[] aims) {
            for (int gun = 0; gun < aims.length; gun++) {
                hits.merge(guns.get(gun), HitCount.ofShot(visit.wouldHit(aims[gun])), HitCount::plus);
            }
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            sameAims &= isSameAngle(recorded.orders().gunTurn(), replayed.gunTurn());
        }

        GunScores scores(BattleHeader battle, Map<String, Long> nanos, List<MemberStats> members) {
            return new GunScores(battle, hits, nanos, members, sameAims);
        }
    }
}
