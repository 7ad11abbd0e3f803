package hardpoint.plugins.shield;

import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the step aside and the shot for an enemy bullet, from what is known of the enemy's gun. */
final class ShieldPlanner {
    /** A late shot is chosen among this many fire times. */
    private static final int LATE_FIRE_TIMES = 9;

    static final double LIGHT_POWER = 0.3;
    private static final double EARLY_SHOT_VALUE = 0.88;
    /** With this many turns to spare, an early shot that misses leaves time for a second. */
    private static final int TWO_TRIES_TURNS = 12;

    final PowerCopyDetector copyDetector = new PowerCopyDetector();
    AimPredictor predictor = new AimPredictor();

    private final Sidestep shortStep;
    private final Sidestep longStep;

    /** @param stride the longest step aside, in pixels */
    ShieldPlanner(double stride) {
        longStep = Sidestep.upTo(stride);
        shortStep = Sidestep.upTo(Math.min(stride, Sidestep.SHORT.length));
    }

    /**
     * The plan for the first of the bullets, or null if there is none yet. It fires at once when the prediction is
     * sure, which leaves the gun free for bullets that arrive close together. Otherwise it fires late, when the bullet
     * shadow is widest and the bullet before has shown how the enemy aims.
     */
    Sidestep.@Nullable ShieldPlan plan(
            World world, List<IncomingBullet> unhandled, boolean onlyBullet, boolean proven) {
        IncomingBullet bullet = unhandled.get(0);
        int soonest = world.time() + Math.max(1, world.arena().turnsToCool(world.gunHeat()));
        int deadline = InterceptSchedule.deadline(world, unhandled);
        int lastFireTime = InterceptSchedule.lastFireTime(bullet.shot.wave(), world.me());
        // Light bullets come as fast as our gun cools, so a turn lost on one is never made up.
        boolean lightBullet = bullet.shot.wave().power() < LIGHT_POWER;
        int latest = Math.min(lightBullet ? soonest + 2 : Math.max(deadline, soonest + 1), lastFireTime);
        Sidestep.ShieldPlan plan = null;
        if (latest - LATE_FIRE_TIMES <= world.time()) {
            // A pattern matcher would play a longer step back for the rest of the battle.
            Sidestep longest = lightBullet || (proven && !predictor.isNoisy()) ? shortStep : longStep;
            plan = Sidestep.plan(world, bullet.shot.enemy(), targetOf(bullet), soonest, latest, longest)
                    .orElse(null);
            bullet.ignored = plan == null && (lightBullet || latest == lastFireTime);
        } else if (!bullet.waitsForLateShot && soonest <= world.time() + 2) {
            boolean twoTries = onlyBullet && bullet.firstShot == null && deadline - soonest >= TWO_TRIES_TURNS;
            plan = Sidestep.plan(world, bullet.shot.enemy(), targetOf(bullet), soonest, soonest + 3, shortStep)
                    .filter(early -> twoTries || early.value() > EARLY_SHOT_VALUE)
                    .orElse(null);
            bullet.waitsForLateShot = plan == null;
        }
        return plan;
    }

    TargetBullet targetOf(IncomingBullet bullet) {
        Wave wave = bullet.shot.wave();
        List<AimEstimate> estimates = predictor.estimates(wave, bullet.bodyTurn);
        ShieldShot firstShot = bullet.firstShot;
        if (firstShot != null) {
            estimates.replaceAll(estimate -> firstShot.afterMissing(wave, estimate));
            double left = Double.MIN_NORMAL
                    + estimates.stream().mapToDouble(AimEstimate::chance).sum();
            estimates.replaceAll(estimate -> new AimEstimate(estimate.span(), estimate.chance() / left));
            estimates.sort(Comparator.comparingDouble(estimate -> -estimate.chance()));
        }
        return new TargetBullet(wave, estimates, copyDetector.leastPower());
    }
}
