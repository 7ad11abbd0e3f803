package hardpoint.lab.why;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.lab.why.BattleFacts.Collision;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Slice;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The battles against one opponent, and the APS that they would have gained with some shots turning out otherwise. */
final class WhatIf {
    /**
     * Some of one side's shots, as they might have been.
     *
     * @param hitRate of those shots, from 0 to 1
     * @param power from each one's real power
     */
    record Change(Predicate<RealShot> shots, double hitRate, DoubleUnaryOperator power) {
        static final Change NONE = new Change(shot -> false, 0);

        Change(Predicate<RealShot> shots, double hitRate) {
            this(shots, hitRate, DoubleUnaryOperator.identity());
        }
    }

    final List<BattleFacts> battles;
    final List<RealShot> ourShots;
    final List<RealShot> theirShots;
    final List<Collision> ourWallHits;
    final List<Collision> theirRams;
    final boolean duel;
    final double conceded;
    private final EnergyRace real;
    private final double concededInModel;

    WhatIf(List<BattleFacts> battles) {
        this.battles = battles;
        ourShots = all(battle -> battle.ourShots);
        theirShots = all(battle -> battle.theirShots).stream()
                .map(BattleFacts.OfSide::value)
                .toList();
        ourWallHits = all(battle -> battle.ourWallHits);
        theirRams = all(battle -> battle.theirRams);
        duel = battles.stream().allMatch(battle -> battle.duel);
        conceded = sum(battles, BattleFacts::conceded) / battles.size();
        double turns = sum(battles, battle -> battle.turns);
        real = new EnergyRace(
                new EnergyRace.Side(
                        changed(ourShots, Change.NONE),
                        sum(battles, battle -> battle.ourRams) / turns,
                        sum(ourWallHits, Collision::damage) / turns),
                new EnergyRace.Side(changed(theirShots, Change.NONE), theirRams.size() / turns, 0));
        concededInModel = real.conceded();
    }

    <T> List<T> all(Function<BattleFacts, List<T>> items) {
        return battles.stream().flatMap(battle -> items.apply(battle).stream()).toList();
    }

    int rounds() {
        return battles.stream().mapToInt(battle -> battle.rounds).sum();
    }

    double gain(Change ours, Change theirs) {
        return gain(new EnergyRace(
                real.ours().withShots(changed(ourShots, ours)), real.theirs().withShots(changed(theirShots, theirs))));
    }

    double gainWithoutRams() {
        return gain(
                new EnergyRace(real.ours(), new EnergyRace.Side(real.theirs().shots(), 0, 0)));
    }

    double gainWithoutWallHits() {
        return gain(new EnergyRace(
                new EnergyRace.Side(real.ours().shots(), real.ours().rams(), 0), real.theirs()));
    }

    /** The model's own score is only near the real one, so its gain is taken as a share of what was conceded. */
    private double gain(EnergyRace other) {
        if (duel) {
            return concededInModel == 0 ? 0 : conceded * (1 - other.conceded() / concededInModel);
        }
        // A melee is no race between two, so only the damage that we would be spared counts, at its own price.
        double damage = damageTaken(real);
        double aps = sum(all(battle -> PointsAccount.of(battle).getOrDefault(Breakdown.DRIVER, List.of())), Slice::aps)
                / battles.size();
        return damage == 0 ? 0 : aps * (1 - damageTaken(other) / damage);
    }

    private double damageTaken(EnergyRace race) {
        return sum(race.theirs().shots(), shot -> shot.hitChance() * Physics.damage(shot.power()))
                + sum(battles, battle -> battle.turns)
                        * (race.ours().wallDamage() + race.theirs().rams() * Physics.RAM_DAMAGE);
    }

    /** Only hits become misses, or only misses hits, so that most draws of the model stay as they were. */
    private static List<EnergyRace.Shot> changed(List<RealShot> shots, Change change) {
        double before = hitRate(shots.stream().filter(change.shots).toList());
        double after = Math.min(1, change.hitRate);
        return shots.stream()
                .map(shot -> {
                    if (!change.shots.test(shot)) {
                        return new EnergyRace.Shot(shot.turnsToNext(), shot.power(), shot.hit() ? 1 : 0);
                    }
                    double power = change.power.applyAsDouble(shot.power());
                    return new EnergyRace.Shot(
                            shot.turnsToNext() + cooling(power) - cooling(shot.power()),
                            power,
                            shot.hit() ? Math.min(1, after / before) : Math.max(0, (after - before) / (1 - before)));
                })
                .toList();
    }

    private static int cooling(double power) {
        return Arena.STANDARD.turnsToCool(Physics.heat(power));
    }

    static double hitRate(List<RealShot> shots) {
        return mean(shots, shot -> shot.hit() ? 1 : 0);
    }

    /** 0 of nothing. */
    static <T> double mean(List<T> items, ToDoubleFunction<T> figure) {
        return items.stream().mapToDouble(figure).average().orElse(0);
    }

    static <T> double sum(List<T> items, ToDoubleFunction<T> figure) {
        return items.stream().mapToDouble(figure).sum();
    }
}
