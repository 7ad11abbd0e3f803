package hardpoint.plugins.tactics;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Optional;

/**
 * Bullets that run along one line never collide, so the shield fires from a step to the side and then steps back. A
 * longer step and a later shot forgive more error, but a gun that notices the step stops being predictable.
 */
enum Sidestep {
    NONE(0, 1, 0),
    HAIR(0.1, 1, 2),
    SHORT(0.9, 1, 2),
    MEDIUM(3, 2, 4),
    LONG(6, 3, 7);

    /** Rounding aside, an exact prediction needs no more slack than this. */
    private static final double LEAST_SLACK = 2e-6;

    /** When to start a step, in turns from now. */
    record Timing(Sidestep step, int delay) {}

    final double length;
    final int turnsOut;
    private final int turnsBack;

    Sidestep(double length, int turnsOut, int turnsBack) {
        this.length = length;
        this.turnsOut = turnsOut;
        this.turnsBack = turnsBack;
    }

    /** It always steps clockwise, so that guns always read one direction. */
    static int way(Snapshot me, Wave wave) {
        return Math.sin(me.heading() - wave.bearing()) < 0 ? -1 : 1;
    }

    /**
     * The least and earliest step that gives enough slack or, failing that, the one that gives most.
     *
     * @param deadline the last time at which to fire, so that the gun is cool for the next bullet
     */
    static Optional<Timing> plan(World world, Shot shot, double heading, double doubt, int deadline) {
        Wave wave = shot.wave();
        Snapshot me = world.me();
        int coolTime = world.time() + world.arena().turnsToCool(world.gunHeat());
        int arrival = wave.fireTime() + (int) (wave.origin().distanceTo(me) / wave.speed());
        Timing best = null;
        double most = 0;
        for (Sidestep step : values()) {
            Point from = me.project(me.heading(), way(me, wave) * step.length);
            int first = Math.max(coolTime, world.time() + step.turnsOut);
            for (int fireTime = first; fireTime <= Math.max(first, Math.min(arrival, deadline)); fireTime++) {
                double slack = Interception.find(wave, heading, from, fireTime, wave.power() / 2)
                                .map(Interception::slack)
                                .orElse(0.0)
                        * (step.isSeen(world.arena(), shot.enemy(), fireTime) ? 0.01 : 1);
                if (slack > most) {
                    most = slack;
                    best = new Timing(step, fireTime - step.turnsOut - world.time());
                }
                if (most >= Math.max(doubt, LEAST_SLACK)) {
                    return Optional.ofNullable(best);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Whether we would be off our spot on a turn when the enemy aims. */
    private boolean isSeen(Arena arena, Enemy enemy, int fireTime) {
        int period = arena.turnsToCool(Physics.heat(enemy.lastPower()));
        int firstAway = fireTime - turnsOut + 1;
        int aimTime = enemy.coolTime() - 1;
        int nextAim = firstAway <= aimTime ? aimTime : firstAway + Math.floorMod(aimTime - firstAway, period);
        return length > 0 && nextAim < fireTime + turnsBack;
    }
}
