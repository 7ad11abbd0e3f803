package hardpoint.plugins.melee;

import hardpoint.api.Body;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.toolkit.Histogram;
import java.util.List;

/** One enemy wave in a melee. Its bullet may be aimed at us, or at a robot in whose line of fire we could drive. */
final class MeleeEnemyWave {
    private static final int BINS = 41;
    /** Widens the robot, since a shot between two scans has only a rough time and origin. */
    private static final double WIDTH_FACTOR = 1.3;

    private final Wave wave;
    private final EnemyWave enemyWave;
    private final double meantForUs;
    private final Histogram strayBullets = new Histogram(BINS);

    MeleeEnemyWave(Shot shot, EnemyWave enemyWave, RiskFunction riskFunction, World world) {
        this.enemyWave = enemyWave;
        wave = shot.wave();
        meantForUs = riskFunction.targetChance(shot.enemy(), wave.target(), wave.target());
        enemyWave.setMeantForUs(meantForUs);
        double halfWidth = wave.halfWidthAt(wave.distance());
        for (Snapshot other : RiskFunction.otherTargets(world, shot.enemy())) {
            double guessFactor = wave.guessFactorOf(wave.origin().bearingTo(other));
            double chance = riskFunction.targetChance(shot.enemy(), other, wave.target());
            // Half of the bullets go head-on, and the rest anywhere that the robot can reach.
            addStrayBullets(Span.around(guessFactor, 2 * halfWidth), chance / 4);
            addStrayBullets(Span.around(guessFactor, 0.8), chance / 2 * Math.min(1, halfWidth / 0.8));
        }
    }

    private void addStrayBullets(Span guessFactors, double chance) {
        if (guessFactors.low() < 1 && guessFactors.high() > -1) {
            strayBullets.add(guessFactors, chance);
        }
    }

    /**
     * The damage to expect along a path that starts next turn. A wave that is {@code halfWeightTurns} away counts half,
     * since there is still time to avoid it.
     */
    double danger(List<Body> path, int now, double halfWeightTurns) {
        int step = 0;
        double turns = wave.turnsToReach(path.get(0), now + 2);
        while (turns > 0 && step < path.size() - 1) {
            step = Math.min(path.size() - 1, step + Math.max(1, (int) (turns / 2)));
            turns = wave.turnsToReach(path.get(step), now + step + 2);
        }
        Body met = path.get(step);
        double guessFactor = wave.guessFactorOf(wave.origin().bearingTo(met));
        double halfWidth = WIDTH_FACTOR * wave.halfWidthAt(wave.origin().distanceTo(met));
        double chance = meantForUs * enemyWave.chance(guessFactor - halfWidth, guessFactor + halfWidth) / WIDTH_FACTOR
                + strayBullets.at(guessFactor);
        return Physics.damage(wave.power())
                * chance
                * halfWeightTurns
                / (halfWeightTurns + Math.max(0, wave.turnsToReach(path.get(0), now)));
    }
}
