package hardpoint.plugins.tactics;

import hardpoint.api.Angles;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out to a hair how an enemy aims at a robot that sits still. Each hypothesis is a way of taking the bearing,
 * plus an offset that its bullets have shown.
 */
final class AimPredictor {
    /** Errors in radians: under the first is exact, and no shot can make up for more than the second. */
    private static final double EXACT = 2e-5;

    private static final double HOPELESS = 5e-3;
    private static final double RETENTION = 0.85;

    /** Where the enemy thinks it fires from, and whether its body's turn drags its gun along. */
    private enum Bearing {
        AS_SEEN,
        TRUE,
        EXTRAPOLATED,
        DRAGGED,
        EXTRAPOLATED_AND_TURNED,
        STALE;

        double of(Wave wave, double bodyTurn) {
            Snapshot shooter = wave.shooter();
            Snapshot target = wave.target();
            return switch (this) {
                case AS_SEEN -> shooter.bearingTo(target);
                case TRUE -> wave.bearing();
                case EXTRAPOLATED -> shooter.body().coast(1).bearingTo(target);
                case DRAGGED -> shooter.bearingTo(target) + bodyTurn;
                case EXTRAPOLATED_AND_TURNED ->
                    shooter.project(shooter.heading() + shooter.turnRate(), shooter.velocity())
                            .bearingTo(target);
                case STALE -> shooter.ago(1).bearingTo(target.ago(1));
            };
        }
    }

    /** What an offset is a multiple of. */
    private enum Unit {
        NONE,
        ESCAPE_ANGLE,
        SPEED_RATIO,
        SIGNED_RADIANS,
        RADIANS,
        PIXELS;

        double of(Wave wave) {
            return switch (this) {
                case NONE -> 0;
                case ESCAPE_ANGLE -> wave.direction() * wave.maxEscapeAngle();
                case SPEED_RATIO -> wave.direction() * Physics.MAX_SPEED / wave.speed();
                case SIGNED_RADIANS -> wave.direction();
                case RADIANS -> 1;
                case PIXELS -> wave.direction() / wave.distance();
            };
        }
    }

    private static final class Hypothesis {
        final Bearing bearing;
        final Unit unit;
        double offset;
        double latestOffset;
        double credit;
        /** The errors that a shot could have made up for, fading. */
        double scatter;

        Hypothesis(Bearing bearing, Unit unit) {
            this.bearing = bearing;
            this.unit = unit;
        }

        double heading(Wave wave, double bodyTurn) {
            return bearing.of(wave, bodyTurn) + offset * unit.of(wave);
        }

        double learn(Wave wave, double bodyTurn, double heading) {
            double miss = Angles.relative(heading - heading(wave, bodyTurn));
            double error = Math.abs(miss);
            credit = RETENTION * credit + Math.log(HOPELESS / Physics.clamp(error, EXACT, HOPELESS));
            scatter = Math.max(RETENTION * scatter, error < HOPELESS ? error : 0);
            if (unit != Unit.NONE) {
                double seen = offset + miss / unit.of(wave);
                // One stray shot does not move an offset that has been right; two alike do.
                boolean repeated = Math.abs(seen - latestOffset) < Math.abs(seen - offset);
                offset = repeated || credit < 4 || error < HOPELESS / 4 ? seen : offset;
                latestOffset = seen;
            }
            return error;
        }
    }

    private final List<Hypothesis> hypotheses = new ArrayList<>();
    private Hypothesis best;
    private int rightInARow;

    AimPredictor() {
        for (Unit unit : Unit.values()) {
            for (Bearing bearing : Bearing.values()) {
                hypotheses.add(new Hypothesis(bearing, unit));
            }
        }
        best = hypotheses.get(0);
    }

    /** @param bodyTurn how far the enemy turned between aiming and firing */
    double heading(Wave wave, double bodyTurn) {
        return best.heading(wave, bodyTurn);
    }

    /** Whether one more bullet is unlikely to change its mind. */
    boolean isSure() {
        return rightInARow >= 4;
    }

    /** Radians by which the next bullet may well be off the prediction. */
    double doubt() {
        return 2 * best.scatter;
    }

    /** Takes a bullet's true heading. Returns whether any hypothesis came near enough to have stopped it. */
    boolean learn(Wave wave, double bodyTurn, double heading) {
        rightInARow = Math.abs(Angles.relative(heading - heading(wave, bodyTurn))) < EXACT ? rightInARow + 1 : 0;
        double leastError = HOPELESS;
        best = hypotheses.get(0);
        for (Hypothesis hypothesis : hypotheses) {
            leastError = Math.min(leastError, hypothesis.learn(wave, bodyTurn, heading));
            best = hypothesis.credit > best.credit + 1e-6 ? hypothesis : best;
        }
        return leastError < HOPELESS / 2;
    }
}
