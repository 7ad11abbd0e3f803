package hardpoint.lab.replay;

import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.gun.VirtualGunScoreboard;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.robot.TurnCodec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the kernel tells and asks the guns in a recorded duel, in order. None of it depends on the guns, since the
 * recorded robot moves and fires as it did.
 *
 * @param enemy the name that the robot saw
 * @param share the recorded robot's
 * @param sameBetweenAims whether the gun turned as recorded on the turns on which no gun was asked
 * @param rounds the calls of each
 */
record DuelWaves(
        BattleHeader battle, String enemy, long seed, double share, boolean sameBetweenAims, List<List<Call>> rounds) {

    sealed interface Call {}

    /** A shot is near. The recorded robot turned its gun to that angle. */
    record Aim(Wave wave, double recordedAngle) implements Call {}

    /** A bullet left along the last aim. */
    record Fire() implements Call {}

    /** A wave has passed the enemy. */
    record Learn(Visit visit, int turn) implements Call {}

    /** Empty unless the robot met exactly one other. */
    static Optional<DuelWaves> of(Recording recording) {
        if (Opposition.of(recording).duelEnemy().isEmpty()) {
            return Optional.empty();
        }
        Collector collector = new Collector();
        Plan plan = Plan.of(PartSetPlan.ofGuns(List.of(new PartPlan("gun", "gun", true, List.of())), 0));
        new Replayer(plan, (id, arguments) -> collector).replay(recording, collector);
        return collector.enemies.stream()
                .filter(enemy -> collector.enemies.size() == 1 && !collector.melee)
                .findFirst()
                .map(enemy -> new DuelWaves(
                        BattleHeader.of(recording),
                        enemy.name(),
                        recording.content().seed(),
                        collector.share.share(),
                        collector.sameBetweenAims,
                        collector.rounds));
    }

    /** The same without the aims that no bullet followed, which are about two in three. */
    DuelWaves withFiredAimsOnly() {
        List<List<Call>> fewer = new ArrayList<>();
        for (List<Call> round : rounds) {
            Set<Integer> fireTimes = visitsIn(round)
                    .filter(Visit::real)
                    .map(visit -> visit.wave().fireTime())
                    .collect(Collectors.toSet());
            fewer.add(round.stream()
                    .filter(call -> !(call instanceof Aim aim) || fireTimes.contains(aim.wave.fireTime()))
                    .toList());
        }
        return new DuelWaves(battle, enemy, seed, share, sameBetweenAims, fewer);
    }

    boolean hasScoredShots() {
        return rounds.stream().flatMap(DuelWaves::visitsIn).anyMatch(VirtualGunScoreboard::counts);
    }

    private static Stream<Visit> visitsIn(List<Call> round) {
        return round.stream().filter(Learn.class::isInstance).map(call -> ((Learn) call).visit);
    }

    /** Stands in for a gun, and notes each call that the kernel makes. */
    private static final class Collector implements Gun, Replayer.Watcher {
        final List<List<Call>> rounds = new ArrayList<>();
        final Set<Enemy> enemies = new HashSet<>();
        final RecordedShare share = new RecordedShare();
        boolean melee;
        boolean sameBetweenAims = true;
        private @Nullable World world;
        private @Nullable Wave asked;

        @Override
        public void begin(World seen) {
            world = seen;
        }

        @Override
        public double aim(Wave wave) {
            // It is the turn's last call, and is noted with the recorded orders.
            asked = wave;
            return wave.bearing();
        }

        @Override
        public void fired() {
            add(new Fire());
        }

        @Override
        public void learn(Visit visit) {
            add(new Learn(visit, Objects.requireNonNull(world).time()));
        }

        @Override
        public void turn(World seen, TurnCodec.Turn recorded, Orders replayed) {
            enemies.addAll(seen.enemies());
            share.observe(seen);
            melee |= seen.others() > 1;
            if (asked == null) {
                sameBetweenAims &= GunScores.isSameAngle(recorded.orders().gunTurn(), replayed.gunTurn());
            } else {
                add(new Aim(asked, seen.gunHeading() + recorded.orders().gunTurn()));
                asked = null;
            }
        }

        private void add(Call call) {
            int round = Objects.requireNonNull(world).round();
            while (rounds.size() <= round) {
                rounds.add(new ArrayList<>());
            }
            rounds.get(round).add(call);
        }
    }
}
