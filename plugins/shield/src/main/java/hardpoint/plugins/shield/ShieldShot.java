package hardpoint.plugins.shield;

import hardpoint.api.Physics;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.toolkit.Shadows;
import hardpoint.toolkit.Triangles;
import java.util.List;
import java.util.Optional;

/**
 * A shot of ours that may intercept an enemy bullet.
 *
 * @param value the chance that it does, less a little for the energy that it costs
 * @param turn when the two bullets meet
 */
record ShieldShot(Wave shot, double heading, double value, int turn) {
    /** Each power has its own speed, and so meets the bullet at a different point of its step. */
    private static final double[] EXTRA_POWERS = {0, 0.1, 0.22, 0.35};
    /** Any more, and the gun takes a turn longer to cool. */
    private static final double HEAVIEST = 0.49;

    private static final double POWER_COST = 0.03;
    private static final double BLOCKED_CHANCE = 0.2;

    /** The last turn in which a bullet's step is clear of a robot. The engine tests robots before bullets. */
    static int lastClearTurn(Wave wave, Position robot) {
        double front = Physics.HALF_WIDTH * (Math.abs(Math.sin(wave.bearing())) + Math.abs(Math.cos(wave.bearing())));
        return wave.fireTime() + (int) ((wave.origin().distanceTo(robot) - front - 1) / wave.speed());
    }

    /** The best shot from a place at a time; empty if the bullet hits us first. */
    static Optional<ShieldShot> best(TargetBullet target, double[] aims, Position from, int fireTime) {
        Wave wave = target.wave();
        int lastTurn = lastClearTurn(wave, from);
        ShieldShot best = null;
        for (double extra : EXTRA_POWERS) {
            double power = target.leastPower() + extra;
            if (extra > 0 && power > Math.min(HEAVIEST, wave.power() / 2)) {
                break;
            }
            Wave shot = new Wave(
                    wave.arena(),
                    from,
                    fireTime,
                    power,
                    /* shooter= */ wave.target(),
                    /* target= */ wave.shooter(),
                    wave.trigger());
            double cost = POWER_COST * extra / wave.power();
            int meeting = fireTime
                    + (int) Math.ceil(wave.turnsToReach(from, fireTime) * wave.speed() / (shot.speed() + wave.speed()));
            for (double aim : aims) {
                for (int turn = Math.max(meeting, fireTime + 1); turn <= Math.min(meeting + 1, lastTurn); turn++) {
                    double heading = headingToMeet(shot, wave, wave.bearingAt(aim), turn);
                    double value = Double.isNaN(heading)
                            ? 0
                            : stopped(shot, heading, lastTurn, wave, target.estimates())
                                            * (isBlocked(shot, heading, turn, target.shooter()) ? BLOCKED_CHANCE : 1)
                                    - cost;
                    best = value > (best == null ? 0 : best.value) ? new ShieldShot(shot, heading, value, turn) : best;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** An enemy that drives after its bullet is hardly slower, and its body may take our shot first. */
    private static boolean isBlocked(Wave shot, double heading, int turn, Snapshot enemy) {
        Position place = enemy.body().coast(turn - 1 - enemy.time());
        Position tip = shot.origin()
                .project(heading, Math.min(shot.radius(turn), shot.origin().distanceTo(place)));
        return Math.max(Math.abs(tip.x() - place.x()), Math.abs(tip.y() - place.y())) < Physics.HALF_WIDTH + 1;
    }

    /** Towards the middle of the stretch of the bullet's line that both can be on in this turn; NaN if there is none. */
    private static double headingToMeet(Wave shot, Wave wave, double bulletHeading, int turn) {
        double east = shot.origin().x() - wave.origin().x();
        double north = shot.origin().y() - wave.origin().y();
        double along = east * Math.sin(bulletHeading) + north * Math.cos(bulletHeading);
        double across = east * Math.cos(bulletHeading) - north * Math.sin(bulletHeading);
        double near = Math.max(wave.radius(turn - 1), along - Triangles.leg(shot.radius(turn), across));
        double far = Math.min(wave.radius(turn), along - Triangles.leg(shot.radius(turn - 1), across));
        return far > near
                ? shot.origin().bearingTo(wave.origin().project(bulletHeading, (near + far) / 2))
                : Double.NaN;
    }

    private static double stopped(Wave shot, double heading, int lastTurn, Wave wave, List<AimEstimate> estimates) {
        double[] stopped = new double[1];
        Shadows.cast(shot, heading, lastTurn, wave, (shadow, chance) -> {
            for (AimEstimate estimate : estimates) {
                stopped[0] += chance * estimate.chance() * estimate.shareWithin(shadow);
            }
        });
        return stopped[0];
    }

    /** An estimate less the chance that this shot, which has missed, would have stopped. */
    AimEstimate afterMissing(Wave wave, AimEstimate estimate) {
        return new AimEstimate(
                estimate.span(), estimate.chance() - stopped(shot, heading, turn + 1, wave, List.of(estimate)));
    }
}
