package hardpoint.lab.why;

import hardpoint.lab.recording.Trace;
import hardpoint.lab.why.BattleFacts.OfSide;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Slice;
import hardpoint.worker.log.BattleLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** Divides the points that the engine gave to the enemy, in several ways. Nothing here is an estimate. */
final class PointsAccount {
    static final String DAMAGE_TO_US = "bullet damage to us";
    static final String DAMAGE_TO_OTHERS = "bullet damage to others";

    private static final int EARLY_ROUNDS = 5;
    private static final double MIDDLE_OF_FIELD = 120;

    private final Map<Breakdown, List<Slice>> entries = new EnumMap<>(Breakdown.class);

    private PointsAccount() {}

    static Map<Breakdown, List<Slice>> of(BattleFacts battle) {
        PointsAccount account = new PointsAccount();
        battle.theirPoints.forEach(points -> account.addPoints(points, battle));
        battle.theirShots.forEach(shot -> account.addShot(shot, battle));
        Slice draws = new Slice("no points for either side", battle.concededInDraws(), 0, 0, 0);
        account.add(Breakdown.SCORE, draws.name(), draws);
        account.add(Breakdown.ROUNDS, draws.name(), draws);
        return mean(List.of(account.entries), index -> 1);
    }

    /** APS is averaged; points and shots are added. The costliest slice comes first. */
    static Map<Breakdown, List<Slice>> mean(List<Map<Breakdown, List<Slice>>> accounts, IntToDoubleFunction weights) {
        Map<Breakdown, List<Slice>> mean = new EnumMap<>(Breakdown.class);
        for (Breakdown breakdown : Breakdown.values()) {
            Map<String, Slice> byName = new TreeMap<>();
            for (int index = 0; index < accounts.size(); index++) {
                for (Slice slice : accounts.get(index).getOrDefault(breakdown, List.of())) {
                    byName.merge(slice.name(), slice.times(weights.applyAsDouble(index)), Slice::plus);
                }
            }
            List<Slice> slices = byName.values().stream()
                    .filter(slice -> Math.abs(slice.aps()) > 1e-9 || slice.shots() > 0)
                    .sorted(Comparator.comparingDouble(slice -> -slice.aps()))
                    .toList();
            mean.put(breakdown, slices);
        }
        return mean;
    }

    private void addPoints(OfSide<BattleLog.Points> points, BattleFacts battle) {
        double amount = points.value().amount();
        Slice slice = new Slice("", amount * battle.apsPerPoint(points.side()), amount, 0, 0);
        add(
                Breakdown.SCORE,
                amount < 0 ? "voided by the engine" : name(points.value().part()),
                slice);
        add(Breakdown.ROUNDS, stage(points.round()), slice);
    }

    private void addShot(OfSide<RealShot> fired, BattleFacts battle) {
        RealShot shot = fired.value();
        double aps = shot.points() * battle.apsPerPoint(fired.side());
        Slice slice = new Slice("", aps, shot.points(), 1, shot.hit() ? 1 : 0);
        // All bullet damage was entered as the engine gave it; this moves our share of it to a row of its own.
        add(Breakdown.SCORE, DAMAGE_TO_OTHERS, new Slice("", -aps, -shot.points(), 0, 0));
        add(Breakdown.SCORE, DAMAGE_TO_US, slice);
        add(Breakdown.ROUNDS, stage(fired.round()), new Slice("", 0, 0, 1, slice.hits()));
        add(Breakdown.DRIVER, shot.driver().isEmpty() ? "the robot" : shot.driver(), slice);
        add(Breakdown.RANGE, shot.range().words(), slice);
        double wall = shot.target().wallDistance();
        add(
                Breakdown.WALL_DISTANCE,
                wall < ShotReader.NEAR_WALL ? "under 40 px" : wall <= MIDDLE_OF_FIELD ? "40 to 120 px" : "over 120 px",
                slice);
        double speed = shot.target().lateralSpeed();
        add(Breakdown.LATERAL_SPEED, speed < 2 ? "under 2" : speed <= 6 ? "2 to 6" : "over 6", slice);
        if (shot.belief() != null) {
            addBelief(shot, shot.belief(), slice);
        }
    }

    private void addBelief(RealShot shot, Trace.Belief belief, Slice slice) {
        add(
                Breakdown.BELIEF,
                Double.isNaN(belief.hitChance())
                        ? "it never reached us"
                        : shot.wasThoughtSafe()
                                ? "under half of random targeting's"
                                : belief.hitChance() < shot.chance() ? "half to all of it" : "more than it",
                slice);
        if (shot.hit()) {
            Slice points = new Slice("", slice.aps(), slice.points(), 0, 0);
            add(Breakdown.DANGER_MODEL, belief.model(), points);
            add(Breakdown.AVOIDABLE, "at random, which no movement foresees", points.share(belief.randomChance()));
            add(
                    Breakdown.AVOIDABLE,
                    "in a way that the models partly foresaw",
                    points.share(1 - belief.randomChance()));
        }
    }

    private void add(Breakdown breakdown, String name, Slice slice) {
        entries.computeIfAbsent(breakdown, unused -> new ArrayList<>())
                .add(new Slice(name, slice.aps(), slice.points(), slice.shots(), slice.hits()));
    }

    private static String stage(int round) {
        return round == 0 ? "round 1" : round < EARLY_ROUNDS ? "rounds 2 to 5" : "later rounds";
    }

    private static String name(BattleLog.ScorePart part) {
        return switch (part) {
            case BULLET_DAMAGE -> DAMAGE_TO_OTHERS;
            case BULLET_KILL_BONUS -> "bullet kill bonus";
            case RAM_DAMAGE -> "ram damage";
            case RAM_KILL_BONUS -> "ram kill bonus";
            case SURVIVAL -> "survival";
            case LAST_SURVIVOR_BONUS -> "last survivor bonus";
        };
    }
}
