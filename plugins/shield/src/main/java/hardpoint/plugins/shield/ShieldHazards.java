package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.Optional;

/** What would lose a shielded round however well the enemy's aim is predicted. */
final class ShieldHazards {
    /** In these rounds the energy lost to hits is overlooked, since moving would change a learning gun's aim. */
    private static final int EARLY_ROUNDS = 2;

    private static final double RAMMING_DISTANCE = 55;
    private static final int IDLE_TURNS = 120;
    /** Waiting for a round's first shot costs nothing until the inactivity drain begins, after 450 turns. */
    private static final int FIRST_SHOT_TURNS = 400;

    private static final int PASSING_TURNS = 15;
    private static final double SAFE_LEAD = 0.25;
    /** Enemy shots in a row at whose power our energy would run out first. */
    private static final int MAX_LOSING_SHOTS = 4;
    /** Until the enemy has fired this many in the battle, it may be one that only rams or waits. */
    private static final int FIRST_SHOTS = 12;

    private static final double USUAL_HIT = 12;
    private static final int TELLING_SHOTS = 3;
    private static final int LATE_TURNS = 4;

    /** @param damage how much it tells against the shield in later rounds */
    record Hazard(String reason, double damage) {}

    private int shots;
    private int lastShotTime;
    private int losingShots;
    private int pointBlankHits;
    private double lostToHits;
    private int closeTurns;

    void startRound() {
        closeTurns = 0;
        lastShotTime = 0;
        losingShots = 0;
        pointBlankHits = 0;
        lostToHits = 0;
    }

    void hitBy(Shot shot) {
        double power = shot.wave().power();
        lostToHits += Physics.damage(power) + Physics.refund(power);
        pointBlankHits += shot.wave().distance() < ShieldPolicy.POINT_BLANK ? 1 : 0;
    }

    /** Every gun that is worth shielding against fires as soon as it is cool. */
    boolean isSlowToFire(World world, Enemy enemy) {
        return shots < TELLING_SHOTS && world.time() > enemy.coolTime() + LATE_TURNS;
    }

    /** Call it on each shielded turn. */
    Optional<Hazard> find(World world, Enemy enemy) {
        Snapshot me = world.me();
        Snapshot other = enemy.last();
        if (!world.detected().isEmpty()) {
            shots++;
            lastShotTime = world.time();
            countLosingShots(world, enemy);
        }
        double distance = me.distanceTo(other);
        closeTurns = distance < 2 * Physics.HALF_DIAGONAL ? closeTurns + 1 : 0;
        int patience = lastShotTime == 0 ? FIRST_SHOT_TURNS : IDLE_TURNS;
        boolean early = shots < FIRST_SHOTS;
        if (world.time() - lastShotTime > patience && (early || me.energy() < other.energy() + SAFE_LEAD)) {
            return hazard("the enemy has not fired for " + patience + " turns", early ? 4 : 0);
        }
        if (losingShots >= MAX_LOSING_SHOTS) {
            return hazard("the enemy fires so lightly that our energy would run out first", 0);
        }
        if (early && distance < RAMMING_DISTANCE && me.distanceTo(other.ago(10)) > distance + 60) {
            return hazard("the enemy is ramming", 2);
        }
        if (distance < ShieldPolicy.POINT_BLANK && pointBlankHits > 1) {
            return hazard("hit at point-blank range", 0);
        }
        return closeTurns > PASSING_TURNS && me.time() > IDLE_TURNS
                ? hazard("the enemy stays beside us", 1)
                : Optional.empty();
    }

    private static Optional<Hazard> hazard(String reason, int hits) {
        return Optional.of(new Hazard(reason, hits * USUAL_HIT));
    }

    private void countLosingShots(World world, Enemy enemy) {
        boolean earlyRound = world.round() < EARLY_ROUNDS;
        // Each shot of ours costs the least power, so an enemy that fires little more than that may outlast us.
        double needed = enemy.last().energy() * Math.min(1, Physics.MIN_POWER / enemy.lastPower())
                + Physics.MIN_POWER * world.incoming().size();
        losingShots = world.me().energy() + (earlyRound ? lostToHits : 0) < needed + SAFE_LEAD ? losingShots + 1 : 0;
    }
}
