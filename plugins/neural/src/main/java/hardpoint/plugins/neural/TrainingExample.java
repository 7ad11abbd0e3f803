package hardpoint.plugins.neural;

import hardpoint.api.Physics;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.toolkit.Bins;
import hardpoint.toolkit.Escape;
import hardpoint.toolkit.Frame;
import hardpoint.toolkit.LogisticLayer;
import hardpoint.toolkit.RadialBasis;

/**
 * One passed wave as a training example: its features, and a Gaussian over the outputs as wide as the robot was. The
 * outputs span the escape angle that the walls allow, so an example from the open field also holds near a wall.
 */
record TrainingExample(float[] inputs, float[] features, float[] targets, Span covered, boolean real) {
    static final Bins OUTPUTS = new Bins(61);

    /** @param targetWidth the Gaussian's standard deviation, in half widths of the robot */
    static TrainingExample of(Visit visit, double inputWidth, double targetWidth) {
        Span covered = Frame.ofReach(Escape.range(visit.wave())).toOutcome(visit.covered());
        double centre = Physics.clamp(covered.middle(), -1, 1);
        double deviation = targetWidth * Math.max(visit.covered().width(), 2.0 / OUTPUTS.count()) / 2;
        float[] targets = new float[OUTPUTS.count()];
        for (int output = 0; output < targets.length; output++) {
            targets[output] = RadialBasis.bump((OUTPUTS.guessFactorOf(output) - centre) / deviation);
        }
        return new TrainingExample(
                NetworkInputs.of(visit.wave(), inputWidth),
                NetworkInputs.hiddenFeatures(visit.wave()),
                targets,
                covered,
                visit.real());
    }

    /** A network that starts by giving every guess factor about the chance of a random shot. */
    static LogisticLayer newNetwork() {
        return new LogisticLayer(NetworkInputs.COUNT, OUTPUTS.count(), 0.1);
    }

    /** The guess factor of the highest output within a range; of equals, the one nearest head-on. */
    static double best(float[] outputs, Span range) {
        int best = OUTPUTS.indexOf(0);
        for (int output = OUTPUTS.indexOf(range.low()); output <= OUTPUTS.indexOf(range.high()); output++) {
            best = outputs[output] > outputs[best] ? output : best;
        }
        return OUTPUTS.guessFactorOf(best);
    }

    /** The value at a guess factor, on the line between the two nearest outputs. */
    static double interpolate(float[] outputs, double guessFactor) {
        double place = (Physics.clamp(guessFactor, -1, 1) + 1) / 2 * (outputs.length - 1);
        int below = Math.min((int) place, outputs.length - 2);
        return outputs[below] + (place - below) * (outputs[below + 1] - outputs[below]);
    }
}
