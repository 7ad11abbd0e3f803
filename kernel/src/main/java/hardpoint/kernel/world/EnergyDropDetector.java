package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;

/** Reads one enemy's shots from its energy, once every other cause of a change is taken out. */
final class EnergyDropDetector {
    private static final double ROUNDING = 1e-7;
    private static final double DUST = 0.01;

    private final Arena arena;
    private double explained;
    private boolean drained;
    private boolean eventsLost;
    private boolean paysForWalls = true;
    private boolean guessed;
    private int coolTime;
    private int surelyHotUntil;
    private double lastPower;

    EnergyDropDetector(Arena arena) {
        this.arena = arena;
    }

    void startRound() {
        explained = 0;
        drained = false;
        eventsLost = false;
        coolTime = arena.turnsToCool(Physics.STARTING_HEAT);
        surelyHotUntil = coolTime;
    }

    int coolTime() {
        return coolTime;
    }

    double lastPower() {
        return lastPower;
    }

    /** Notes a change of its energy that an event accounts for. */
    void explain(double change) {
        explained += change;
    }

    void explainInactivity(double drain) {
        explained -= drain;
        drained = true;
    }

    /** Notes that its next change of energy may have a cause that we were never told of. */
    void ignoreNextDrop() {
        eventsLost = true;
    }

    /** The power that it fired between two scans, or 0. Report a shot back through {@link #fired}. */
    double read(Snapshot before, Snapshot now) {
        double drop = before.energy() + explained - now.energy();
        // The drain takes what is left below 0.1 with it.
        boolean drainedToZero = drained && now.energy() == 0;
        explained = 0;
        drained = false;
        if (eventsLost) {
            eventsLost = false;
            return 0;
        }
        boolean cool = now.time() > surelyHotUntil && before.energy() > 0;
        double wallDamage = wallDamage(before, now, drop, cool);
        guessed = wallDamage > 0 || now.time() - before.time() > 1;
        double power = Math.rint((drop - wallDamage) * 1e9) / 1e9;
        boolean allItHad = !drainedToZero && power > ROUNDING && power > before.energy() - ROUNDING;
        boolean legal = power > Physics.MIN_POWER - ROUNDING || allItHad;
        double most = Physics.MAX_POWER + (now.energy() == 0 ? DUST : ROUNDING);
        return cool && legal && power < most ? Math.min(power, Physics.MAX_POWER) : 0;
    }

    void fired(int fireTime, double power) {
        lastPower = power;
        coolTime = fireTime + arena.turnsToCool(Physics.heat(power));
        // A guess must not hide the real shot that may follow it.
        surelyHotUntil = guessed ? fireTime + 1 : fireTime + arena.turnsToCool(Physics.heat(power) - ROUNDING);
    }

    /** The engine hides the speed of impact, so this picks the likeliest of the speeds that were possible. */
    private double wallDamage(Snapshot before, Snapshot now, double drop, boolean cool) {
        if (!paysForWalls || now.velocity() != 0 || arena.clearance(now) > ROUNDING) {
            return 0;
        }
        double speed = Math.abs(before.velocity());
        double covered = before.distanceTo(now);
        boolean certain = covered > ROUNDING && now.time() - before.time() == 1;
        double least = certain ? Physics.wallDamage(Math.max(speed - 2, covered)) : 0;
        double most = Physics.wallDamage(Math.min(Physics.MAX_SPEED, speed + 1));
        if (least > ROUNDING && Math.abs(drop) < ROUNDING && now.energy() > 0) {
            // Only advanced robots pay for walls.
            paysForWalls = false;
        }
        if (drop < least - ROUNDING && now.energy() > 0) {
            return 0;
        }
        double[] usual = {most, Physics.wallDamage(speed), Physics.wallDamage(Math.max(0, speed - 2)), least};
        for (double power : new double[] {0, cool ? lastPower : 0}) {
            for (double damage : usual) {
                if (Math.abs(drop - damage - power) < ROUNDING) {
                    return damage;
                }
            }
        }
        return Math.min(drop, most);
    }
}
