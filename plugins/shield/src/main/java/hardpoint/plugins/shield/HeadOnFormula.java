package hardpoint.plugins.shield;

import hardpoint.api.Snapshot;
import hardpoint.api.Wave;

/**
 * The ways in which guns compute head-on targeting. They differ in the position that they aim from, and in whether the
 * body's turn carries the gun along. Memory files depend on the order.
 */
enum HeadOnFormula {
    AS_SEEN(0.55),
    TRUE(0.22),
    TURNED_WITH_BODY(0.08),
    EXTRAPOLATED(0.06),
    EXTRAPOLATED_AND_TURNED(0.03),
    LESS_OWN_SIDEWAYS_SPEED(0.03),
    STALE(0.03),
    SPEED_ROUNDED(0.01);

    /** A rough estimate of the share of guns that use this formula. */
    final double prior;

    HeadOnFormula(double prior) {
        this.prior = prior;
    }

    /** @param bodyTurn how far the enemy turned between aiming and firing */
    double of(Wave wave, double bodyTurn) {
        Snapshot shooter = wave.shooter();
        Snapshot target = wave.target();
        double seen = shooter.bearingTo(target);
        return switch (this) {
            case AS_SEEN -> seen;
            case TRUE -> wave.bearing();
            case TURNED_WITH_BODY -> seen + bodyTurn;
            case EXTRAPOLATED -> shooter.body().coast(1).bearingTo(target);
            case EXTRAPOLATED_AND_TURNED ->
                shooter.project(shooter.heading() + shooter.turnRate(), shooter.velocity())
                        .bearingTo(target);
            case LESS_OWN_SIDEWAYS_SPEED ->
                seen - shooter.velocity() * Math.sin(shooter.heading() - seen) / shooter.distanceTo(target);
            case SPEED_ROUNDED -> {
                double heading = shooter.heading() + bodyTurn;
                double speed = shooter.distanceTo(wave.origin()) * Math.cos(shooter.bearingTo(wave.origin()) - heading);
                yield shooter.project(heading, Math.floor(speed + 0.5 + 1e-9)).bearingTo(target);
            }
            case STALE -> shooter.ago(1).bearingTo(target.ago(1));
        };
    }
}
