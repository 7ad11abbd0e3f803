package hardpoint.kernel.world;

import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Wave;

/** A real bullet while the kernel follows it. */
public final class TrackedShot implements Shot {
    private final Wave wave;
    private final EnemyModel enemy;
    private final boolean ours;
    private double heading;
    private Fate fate = Fate.FLYING;

    TrackedShot(Wave wave, EnemyModel enemy, boolean ours, double heading) {
        this.wave = wave;
        this.enemy = enemy;
        this.ours = ours;
        this.heading = heading;
    }

    void end(Fate finalFate, double seenHeading) {
        fate = finalFate;
        heading = seenHeading;
        enemy.count(ours, fate, fate == Fate.HIT ? Physics.damage(wave.power()) : 0);
    }

    @Override
    public Wave wave() {
        return wave;
    }

    @Override
    public EnemyModel enemy() {
        return enemy;
    }

    @Override
    public boolean ours() {
        return ours;
    }

    @Override
    public double heading() {
        return heading;
    }

    @Override
    public Fate fate() {
        return fate;
    }
}
