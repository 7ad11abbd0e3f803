package hardpoint.plugins.surfing.movement;

import hardpoint.api.Canvas;
import hardpoint.api.Point;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.waves.EnemyWave;

/** Draws what the surfer knows of an enemy wave. */
final class WavePainter {
    static final int DANGER_COLOUR = 0xFF5544;
    static final int SHADOW_COLOUR = 0x7CFFB2;

    /** The length in pixels of the spike for a bullet that is certain to be there. */
    private static final double SPIKE_LENGTH = 400;

    private WavePainter() {}

    /** Draws a spike ahead of the wave wherever its bullet may be. */
    static void paintDanger(Canvas canvas, EnemyWave enemyWave, int time) {
        Wave wave = enemyWave.wave();
        for (int bin = 0; bin < Density.BINS; bin += 2) {
            double guessFactor = Density.guessFactorOf(bin);
            double chance = enemyWave.chance(guessFactor - Density.BIN_WIDTH, guessFactor + Density.BIN_WIDTH);
            canvas.line(
                    at(wave, guessFactor, time, 0), at(wave, guessFactor, time, SPIKE_LENGTH * chance), DANGER_COLOUR);
        }
    }

    /** Draws a bullet shadow along the front of the wave. */
    static void paintShadow(Canvas canvas, Wave wave, Span shadow, int time) {
        canvas.line(at(wave, shadow.low(), time, 0), at(wave, shadow.high(), time, 0), SHADOW_COLOUR);
    }

    private static Point at(Wave wave, double guessFactor, int time, double ahead) {
        return wave.origin().project(wave.bearingAt(guessFactor), wave.radius(time) + ahead);
    }
}
