package hardpoint.lab.why;

import hardpoint.api.Angles;
import hardpoint.api.Gun;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.assembly.catalog.Catalog;
import org.jspecify.annotations.Nullable;

/** The shipped guns that a real shot is compared with, to tell how it was aimed. */
public record SimpleGuns(Gun linear, Gun circular) {
    private static final int STILL_TURNS = 3;

    public static SimpleGuns of(Catalog catalog) {
        return new SimpleGuns(create(catalog, "linear"), create(catalog, "circular"));
    }

    private static Gun create(Catalog catalog, String id) {
        try {
            return (Gun) catalog.get(id).type().getConstructor().newInstance();
        } catch (ReflectiveOperationException hasSettings) {
            throw new IllegalStateException(hasSettings);
        }
    }

    RealShot.Aim compare(Wave wave, double heading, @Nullable Span covered) {
        Snapshot target = wave.target();
        // Guns of one kind differ by a turn's delay, or in where they think they fire from.
        double tolerance = Physics.HALF_WIDTH / wave.distance();
        double asSeen = wave.shooter().bearingTo(target);
        double lead = linear.aim(wave);
        // Most small robots lead by this formula, which knows no walls.
        double leadInTheOpen = wave.bearing() + wave.direction() * Math.asin(wave.lateralSpeed() / wave.speed());
        double scale = wave.direction() * wave.maxEscapeAngle();
        double fired = wave.guessFactorOf(heading);
        return new RealShot.Aim(
                gap(lead, wave.bearing()) > 2.5 * tolerance,
                Math.min(gap(heading, wave.bearing()), gap(heading, asSeen)) < tolerance,
                Math.min(gap(heading, lead), gap(heading, leadInTheOpen)) < tolerance,
                gap(heading, circular.aim(wave)) < tolerance,
                target.velocity() == 0 && target.distanceTo(target.ago(STILL_TURNS)) < 1
                        ? new double[] {Angles.relative(heading - wave.bearing()), Angles.relative(heading - asSeen)}
                        : new double[0],
                covered == null
                        ? null
                        : Span.between(scale * (covered.low() - fired), scale * (covered.high() - fired)),
                scale);
    }

    private static double gap(double one, double other) {
        return Math.abs(Angles.relative(one - other));
    }
}
