package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the step aside and the shot for an enemy bullet, from what is known of the enemy's gun. */
final class ShieldPlanner {
    /** A late shot is chosen among this many fire times. */
    private static final int LATE_FIRE_TIMES = 6;

    private static final int EARLY_FIRE_TIMES = 3;

    static final double LIGHT_POWER = 0.3;
    static final double SURE = 0.94;
    /** How much less likely to stop the bullet an early shot may be, if a miss leaves time for a second shot. */
    private static final double SECOND_SHOT_WORTH = 0.25;
    /** In pixels: how far a bullet may be from where it is expected, if its origin is only predicted. */
    private static final double ORIGIN_ERROR = 0.3;

    final PowerCopyDetector copyDetector = new PowerCopyDetector();
    AimPredictor predictor = new AimPredictor();

    final Footwork footwork = new Footwork();
    private final double stride;

    /** @param stride the longest step aside, in pixels */
    ShieldPlanner(double stride) {
        this.stride = stride;
    }

    /**
     * The plan for the first of the bullets, if it is time to make one. An early shot leaves the gun free for bullets
     * that arrive close together, shows sooner how the enemy aims, and may leave time for a second shot. A late shot
     * has a wider bullet shadow.
     */
    Optional<ShieldPlan> plan(World world, List<IncomingBullet> unhandled) {
        IncomingBullet bullet = unhandled.get(0);
        Enemy enemy = bullet.shot.enemy();
        int soonest = world.time() + Math.max(1, world.arena().turnsToCool(world.gunHeat()));
        int lastFireTime = InterceptSchedule.lastFireTime(bullet.shot.wave(), world.me());
        int deadline = InterceptSchedule.deadline(world, unhandled);
        // Light bullets come as fast as our gun cools, so a turn lost on one is never made up.
        boolean light = bullet.shot.wave().power() < LIGHT_POWER;
        int latest = Math.min(light ? soonest + 2 : Math.max(deadline, soonest + 1), lastFireTime);
        Sidestep longest = longestStep(light);
        boolean due = latest - LATE_FIRE_TIMES - (longest.turnsOut - 1) <= world.time();
        if (!due && (bullet.waitsForLateShot || soonest > world.time() + 1)) {
            return Optional.empty();
        }
        TargetBullet target = targetOf(bullet);
        if (due) {
            Optional<ShieldPlan> plan =
                    ShieldPlan.best(world, enemy, target, soonest, latest, footwork.stance, longest);
            bullet.ignored = plan.isEmpty() && (light || latest == lastFireTime);
            return plan;
        }
        Optional<ShieldPlan> early = ShieldPlan.best(
                        world, enemy, target, soonest, soonest + EARLY_FIRE_TIMES, footwork.stance, longest)
                .filter(plan -> plan.value() > SURE
                        || plan.value() + (leavesSecondShot(world, bullet, plan) ? SECOND_SHOT_WORTH : 1 - SURE)
                                > ShieldPlan.best(world, enemy, target, latest - 2, latest, footwork.stance, longest)
                                        .map(ShieldPlan::value)
                                        .orElse(0.0));
        bullet.waitsForLateShot = early.isEmpty();
        return early;
    }

    private static boolean leavesSecondShot(World world, IncomingBullet bullet, ShieldPlan plan) {
        int secondShot = Math.max(
                plan.fireTime() + InterceptSchedule.coolingTurns(world.arena()),
                plan.shot().turn() + 2);
        return bullet.firstShot == null && secondShot < InterceptSchedule.lastFireTime(bullet.shot.wave(), world.me());
    }

    /** A step that a gun replays costs more than it saves, unless the shadow must be wide. */
    private Sidestep longestStep(boolean light) {
        if (footwork.stance == Stance.STILL) {
            return Sidestep.upTo(
                    !light && (predictor.isNoisy() || predictor.leadDetector.isTooSoonToTell())
                            ? stride
                            : Math.min(stride, Sidestep.SHORT.length));
        }
        LeadDetector gun = predictor.leadDetector;
        if (gun.isTooSoonToTell() || (gun.leads() && light)) {
            return Sidestep.NONE;
        }
        boolean wide = predictor.isNoisy() && !light && !gun.leads();
        return Sidestep.upTo(wide ? stride : Math.min(stride, Sidestep.SHORT.length));
    }

    /** The plan that fires next turn at a bullet which has yet to be detected. */
    Optional<ShieldPlan> planForNextTurn(World world, Enemy enemy, TargetBullet target) {
        int fireTime = world.time() + 1;
        return ShieldPlan.best(world, enemy, target, fireTime, fireTime, footwork.stance, longestStep(false));
    }

    TargetBullet targetOf(World world, Enemy enemy, PointBlankBullet bullet) {
        Wave wave = bullet.wave();
        List<AimEstimate> estimates = predictor.estimates(wave, bullet.bodyTurn());
        double error = wave.fireTime() > world.time() ? AimPredictor.guessFactors(wave, ORIGIN_ERROR) : 0;
        estimates.replaceAll(estimate -> new AimEstimate(
                Span.around(estimate.span().middle(), estimate.span().width() / 2 + error), estimate.chance()));
        return new TargetBullet(wave, estimates, copyDetector.leastPower(), enemy.last());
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
        return new TargetBullet(
                wave, estimates, copyDetector.leastPower(), bullet.shot.enemy().last());
    }
}
