package hardpoint.lab.replay;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hardpoint.api.Angles;
import hardpoint.api.MemberStats;
import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.recording.HitCount;
import hardpoint.lab.recording.Recording;
import hardpoint.robot.TurnCodec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How guns did in one recorded battle.
 *
 * @param hits of the guns that answered a shot, in the loadout's order
 * @param real the recorded robot's own bullets, on the same shots
 * @param alike for each gun, the shots on which it aimed as the recorded robot did
 * @param share the recorded robot's share of the score
 * @param nanos each gun's time
 * @param sameAims whether the gun was turned exactly as recorded on every turn
 */
public record GunScores(
        BattleHeader battle,
        Map<String, HitCount> hits,
        HitCount real,
        Multiset<String> alike,
        double share,
        Map<String, Long> nanos,
        List<MemberStats> members,
        boolean sameAims) {
    /** A tenth of a degree is about a pixel at the usual distances. */
    private static final double ALIKE = Math.toRadians(0.1);

    static boolean isSameAngle(double recorded, double replayed) {
        return Math.abs(Angles.relative(recorded - replayed)) < 1e-12;
    }

    /** Runs the whole kernel. */
    public static GunScores of(Replayer replayer, Recording recording) {
        Counter counter = new Counter();
        Telemetry telemetry = replayer.replay(recording, counter);
        return counter.scores(
                BattleHeader.of(recording),
                counter.recorded.share(),
                telemetry.parts().stream()
                        .collect(Collectors.toMap(Telemetry.PartTime::name, Telemetry.PartTime::nanos)),
                telemetry.members());
    }

    public HitCount hitsOf(String gun) {
        return hits.getOrDefault(gun, HitCount.NONE);
    }

    static final class Counter implements Replayer.Watcher {
        private final Map<String, HitCount> hits = new LinkedHashMap<>();
        private final Multiset<String> alike = HashMultiset.create();
        private final RecordedShare recorded = new RecordedShare();
        /** By fire time. */
        final Map<Integer, Double> recordedAims = new HashMap<>();

        private HitCount real = HitCount.NONE;
        boolean sameAims = true;

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] aims) {
            count(visit, guns, aims);
        }

        void count(Visit visit, List<String> guns, double[] aims) {
            double recordedAim = recordedAims.getOrDefault(visit.wave().fireTime(), Double.NaN);
            real = real.plus(HitCount.ofShot(visit.wouldHit(recordedAim)));
            for (int gun = 0; gun < aims.length; gun++) {
                alike.add(guns.get(gun), Math.abs(Angles.relative(aims[gun] - recordedAim)) < ALIKE ? 1 : 0);
                hits.merge(guns.get(gun), HitCount.ofShot(visit.wouldHit(aims[gun])), HitCount::plus);
            }
        }

        @Override
        public void turn(World world, TurnCodec.Turn turn, Orders replayed) {
            sameAims &= isSameAngle(turn.orders().gunTurn(), replayed.gunTurn());
            recordedAims.put(
                    world.time() + 1, world.gunHeading() + turn.orders().gunTurn());
            recorded.observe(world);
        }

        GunScores scores(BattleHeader battle, double share, Map<String, Long> nanos, List<MemberStats> members) {
            return new GunScores(battle, hits, real, alike, share, nanos, members, sameAims);
        }
    }
}
