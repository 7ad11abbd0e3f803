package hardpoint.plugins.power;

import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.FirePower;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Remembering;
import hardpoint.api.RoundResult;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.pf4j.Extension;

/**
 * Chooses fire power by predicting the rest of the round from the rates at which both robots lose energy. The model
 * follows BeepBoop's.
 */
@Extension
@Id(value = "expected-score", summary = "Fires the power that gives the best expected share of the score.")
public final class ExpectedScorePower implements FirePower, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "120",
                    min = 0,
                    max = 400,
                    meaning = "Within this distance, in pixels, it fires as hard as it can.")
            double pointBlank,

            @Setting(
                    byDefault = "0.8",
                    min = 0.2,
                    max = 5,
                    meaning = "The weight of the enemy's expected points against ours. Higher values play safer.")
            double caution) {}

    /** All but the lightest end in 5, which many surfers round wrongly and so fail to learn from. */
    private static final double[] POWERS = {0.1, 0.15, 0.25, 0.45, 0.65, 0.95, 1.25, 1.45, 1.75, 1.95, 2.25, 2.45, 2.95
    };

    private static final double WIN_POINTS = Physics.roundScore(1, 0);
    private static final int AIMING_TURNS = 4;

    /** Shots at or by a robot that has been still for this many turns may be part of a shield. */
    private static final int STILL_TURNS = 40;

    /** An enemy that has been still for this many turns is fired at with the highest power. */
    private static final int SITTING_TURNS = 60;

    private final Settings settings;
    private NormalizedHitRate ours = new NormalizedHitRate(0.14);
    private NormalizedHitRate theirs = new NormalizedHitRate(0.08);
    private double ourPoints = 3 * WIN_POINTS;
    private double theirPoints = WIN_POINTS;

    private double chosen = 1.95;

    @Inject
    public ExpectedScorePower(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void onRoundEnd(RoundResult result) {
        ourPoints += result.ourScore();
        theirPoints += result.theirScore();
    }

    @Override
    public void observe(World world) {
        for (Shot shot : world.ended()) {
            // Shots at a robot that sits still, as a shield does, say nothing about a real fight.
            if (world.others() == 1
                    && !shot.wave().target().isStill(STILL_TURNS)
                    && shot.wave().shooter().energy() > 0
                    && !isShield(shot)) {
                (shot.ours() ? ours : theirs).count(shot);
            }
        }
    }

    private static boolean isShield(Shot shot) {
        return shot.ours()
                && shot.fate() == Fate.SHOT_DOWN
                && shot.wave().shooter().isStill(STILL_TURNS);
    }

    @Override
    public double power(World world, Enemy target) {
        Snapshot me = world.me();
        Snapshot enemy = target.last();
        if (world.gunHeat() < AIMING_TURNS * world.arena().coolingRate()) {
            boolean sitting = enemy.time() > SITTING_TURNS && enemy.isStill(SITTING_TURNS);
            chosen = sitting || me.distanceTo(enemy) < settings.pointBlank()
                    ? POWERS[POWERS.length - 1]
                    : best(world, target);
        }
        double power = Math.max(Physics.MIN_POWER, Math.min(chosen, Physics.powerToKill(enemy.energy()) + 1e-6));
        // Near the end, the one with more energy left wins by waiting, so a lead is not fired away.
        double lead = me.energy() - enemy.energy();
        double spare = me.energy() < 5 && lead > 0 ? lead - 0.05 : me.energy() - 0.1;
        return spare < Physics.MIN_POWER ? 0 : Math.min(power, spare);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        ours.save(out);
        theirs.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        NormalizedHitRate savedOurs = NormalizedHitRate.read(in);
        theirs = NormalizedHitRate.read(in);
        ours = savedOurs;
    }

    private double best(World world, Enemy target) {
        double distance = world.me().distanceTo(target.last());
        double theirEnergy = target.last().energy();
        EnergyRates incoming = EnergyRates.of(
                world.arena(),
                theirs,
                Math.max(Physics.MIN_POWER, target.lastPower() > 0 ? target.lastPower() : 2),
                distance);
        RoundResult soFar = world.roundSoFar();
        double best = POWERS[0];
        double most = Double.NEGATIVE_INFINITY;
        for (double power : POWERS) {
            double gain = expectedGain(
                    soFar,
                    world.me().energy(),
                    theirEnergy,
                    EnergyRates.of(world.arena(), ours, power, distance),
                    incoming);
            best = gain > most ? power : best;
            most = Math.max(most, gain);
        }
        return best;
    }

    /** How the rest of the round would move our share of the battle's score. */
    private double expectedGain(
            RoundResult soFar, double ourEnergy, double theirEnergy, EnergyRates out, EnergyRates in) {
        double ourDrain = out.cost() + in.damage();
        double theirDrain = in.cost() + out.damage();
        double turns = Math.min(ourEnergy / Math.max(ourDrain, 1e-3), theirEnergy / Math.max(theirDrain, 1e-3));
        double lead = ourEnergy - theirEnergy - turns * (ourDrain - theirDrain);
        double spread = Math.sqrt(1e-3
                + turns * (out.shotVariance() + in.shotVariance())
                + turns * turns * (out.estimateVariance() + in.estimateVariance()));
        // The logistic curve stands in for the normal one.
        double win = 1 / (1 + Math.exp(-1.7 * lead / spread));
        return theirPoints * Physics.roundScore(win, soFar.damageDealt() + turns * out.damage())
                - settings.caution()
                        * ourPoints
                        * Physics.roundScore(1 - win, soFar.damageTaken() + turns * in.damage());
    }
}
