package hardpoint.plugins.tactics;

import hardpoint.api.Angles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;

/**
 * Works out to a hair how an enemy aims at a robot that sits still. Each hypothesis is a way of taking the bearing,
 * plus an offset that one of its bullets has shown.
 */
final class AimPredictor {
    /** Within this many radians, a prediction is good enough to intercept. */
    private static final double EXACT = 1e-4;

    private static final double RETENTION = 0.8;
    private static final int MAX_HYPOTHESES = 120;

    /** Where the enemy thinks it fires from, and whether its body's turn drags its gun along. */
    private enum Bearing {
        AS_SEEN,
        TRUE,
        EXTRAPOLATED,
        DRAGGED,
        EXTRAPOLATED_AND_TURNED,
        STALE;

        double of(Wave wave) {
            Snapshot shooter = wave.shooter();
            Snapshot target = wave.target();
            return switch (this) {
                case AS_SEEN -> shooter.bearingTo(target);
                case TRUE -> wave.bearing();
                case EXTRAPOLATED -> shooter.body().coast(1).bearingTo(target);
                case DRAGGED -> shooter.bearingTo(target);
                case EXTRAPOLATED_AND_TURNED -> shooter.project(shooter.heading() + shooter.turnRate(), shooter.velocity()).bearingTo(target);
                case STALE -> shooter.ago(1).bearingTo(target.ago(1));
            };
        }
    }

    /** What an offset is a multiple of. */
    private enum Scale {
        RADIANS,
        ESCAPE_ANGLE,
        SPEED_RATIO;

        double of(Wave wave) {
            return this == RADIANS ? 1 : this == ESCAPE_ANGLE ? wave.maxEscapeAngle() : Physics.MAX_SPEED / wave.speed();
        }
    }

    private static final class Hypothesis {
        final Bearing bearing;
        final Scale scale;
        final boolean signed;
        final double offset;
        double credit;

        Hypothesis(Bearing bearing, Scale scale, boolean signed, double offset, double credit) {
            this.bearing = bearing;
            this.scale = scale;
            this.signed = signed;
            this.offset = offset;
            this.credit = credit;
        }

        double unit(Wave wave) {
            return scale.of(wave) * (signed ? wave.direction() : 1);
        }

        double heading(Wave wave, double bodyTurn) {
            return bearing.of(wave) + (bearing == Bearing.DRAGGED ? bodyTurn : 0) + offset * unit(wave);
        }
    }

    private final List<Hypothesis> hypotheses = new ArrayList<>();

    AimPredictor() {
        for (Bearing bearing : Bearing.values()) {
            hypotheses.add(new Hypothesis(bearing, Scale.RADIANS, false, 0, 0.5));
        }
    }

    /** @param bodyTurn how far the enemy turned between aiming and firing */
    double heading(Wave wave, double bodyTurn) {
        return hypotheses.get(0).heading(wave, bodyTurn);
    }

    /** Takes a bullet's true heading. Returns whether any hypothesis had it. */
    boolean learn(Wave wave, double bodyTurn, double heading) {
        boolean foreseen = false;
        for (Hypothesis hypothesis : hypotheses) {
            boolean right = Math.abs(Angles.relative(heading - hypothesis.heading(wave, bodyTurn))) < EXACT;
            hypothesis.credit = RETENTION * hypothesis.credit + (right ? 1 : 0);
            foreseen |= right;
        }
        if (!foreseen) {
            for (Bearing bearing : Bearing.values()) {
                for (Scale scale : Scale.values()) {
                    propose(new Hypothesis(bearing, scale, true, 0, 0), wave, bodyTurn, heading);
                }
                propose(new Hypothesis(bearing, Scale.RADIANS, false, 0, 0), wave, bodyTurn, heading);
            }
        }
        hypotheses.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.credit));
        hypotheses.subList(Math.min(MAX_HYPOTHESES, hypotheses.size()), hypotheses.size()).clear();
        return foreseen;
    }

    private void propose(Hypothesis kind, Wave wave, double bodyTurn, double heading) {
        double offset = Angles.relative(heading - kind.heading(wave, bodyTurn)) / kind.unit(wave);
        hypotheses.add(new Hypothesis(kind.bearing, kind.scale, kind.signed, offset, 0.6));
    }
}
