package hardpoint.plugins.melee;

import hardpoint.api.Body;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.toolkit.Histogram;
import java.util.List;

/** One enemy bullet in a melee. It may be meant for us, or for a robot that we could get in the way of. */
final class MeleeEnemyWave {
    private static final int BINS = 41;
    /** A shot is dated between two scans, so its line is known only roughly. */
    private static final double BLUR = 1.3;

    private final Wave wave;
    private final EnemyWave threat;
    private final double meantForUs;
    private final Histogram strays = new Histogram(BINS);

    MeleeEnemyWave(Shot shot, EnemyWave threat, RiskFunction crowd, World world) {
        this.threat = threat;
        wave = shot.wave();
        meantForUs = crowd.attention(shot.enemy(), wave.target(), wave.target());
        threat.setMeantForUs(meantForUs);
        double halfWidth = wave.halfWidthAt(wave.distance());
        for (Enemy other : world.enemies()) {
            double guessFactor = wave.guessFactorOf(wave.origin().bearingTo(other.last()));
            double chance = other == shot.enemy() ? 0 : crowd.attention(shot.enemy(), other.last(), wave.target());
            // Half of the bullets go head-on, and the rest anywhere that the robot can reach.
            addStrays(Span.around(guessFactor, 2 * halfWidth), chance / 4);
            addStrays(Span.around(guessFactor, 0.8), chance / 2 * Math.min(1, halfWidth / 0.8));
        }
    }

    private void addStrays(Span guessFactors, double chance) {
        if (guessFactors.low() < 1 && guessFactors.high() > -1) {
            strays.add(guessFactors, chance);
        }
    }

    /** The damage to expect along a path, whose first place is next turn's. There is time yet to avoid a late wave. */
    double danger(List<Body> path, int now, double patience) {
        int step = 0;
        double turns = wave.turnsToReach(path.get(0), now + 2);
        while (turns > 0 && step < path.size() - 1) {
            step = Math.min(path.size() - 1, step + Math.max(1, (int) (turns / 2)));
            turns = wave.turnsToReach(path.get(step), now + step + 2);
        }
        Body met = path.get(step);
        double guessFactor = wave.guessFactorOf(wave.origin().bearingTo(met));
        double halfWidth = BLUR * wave.halfWidthAt(wave.origin().distanceTo(met));
        double chance = meantForUs * threat.chance(guessFactor - halfWidth, guessFactor + halfWidth) / BLUR
                + strays.at(guessFactor);
        return Physics.damage(wave.power())
                * chance
                * patience
                / (patience + Math.max(0, wave.turnsToReach(path.get(0), now)));
    }
}
