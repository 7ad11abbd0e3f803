package hardpoint.plugins.surfing.movement;

import hardpoint.api.Arena;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import java.util.List;

/**
 * Predicts which of our bullets will hit a mirror mover. Our own route decides where such an enemy goes.
 *
 * @param lag the turns by which the enemy follows us
 * @param bullets our bullets in the air
 */
record AntiMirror(Arena arena, int lag, List<Shot> bullets) {
    /** Pixels from a robot's centre: inside its square, with room for the mirror mover's own error. */
    private static final double SURE_HIT = 16;

    /** One bit for each bullet that will hit the enemy because we were at this place at this time. */
    int bulletsHitting(Position place, int time) {
        Point image = arena.mirror(place);
        int hitting = 0;
        for (int index = 0; index < bullets.size(); index++) {
            Shot bullet = bullets.get(index);
            Wave wave = bullet.wave();
            double radius = wave.radius(time + lag) + wave.speed() / 2;
            if (Math.abs(wave.origin().distanceTo(image) - radius) < SURE_HIT
                    && wave.origin().project(bullet.heading(), radius).distanceTo(image) < SURE_HIT) {
                hitting |= 1 << index;
            }
        }
        return hitting;
    }
}
