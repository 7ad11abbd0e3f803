package hardpoint.plugins.neural;

import hardpoint.api.Canvas;
import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Id;
import hardpoint.api.Point;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Escape;
import hardpoint.toolkit.Frame;
import hardpoint.toolkit.HitChanceGun;
import hardpoint.toolkit.LogisticLayer;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** After the design that Darkcanuck published for Gaff: https://robowiki.net/wiki/Gaff/Targeting */
@Extension
@Id(
        value = "neural-pair",
        summary = "Neural targeting: sums two networks, one for surfers (recent) and one for random movers "
                + "(buffered).")
public final class NeuralPairGun implements HitChanceGun, Remembering {
    public enum Networks {
        BOTH,
        RECENT,
        BUFFERED
    }

    public record Settings(
            @Setting(byDefault = "both", tunable = false, meaning = "The networks to aim with.")
            Networks networks,

            @Setting(
                    byDefault = "0.002",
                    min = 0.0005,
                    max = 0.2,
                    meaning = "The recent network's learning rate on real waves.")
            double recentRate,

            @Setting(
                    byDefault = "0.02",
                    min = 0.0005,
                    max = 0.2,
                    meaning = "The buffered network's first learning rate.")
            double bufferedRate,

            @Setting(
                    byDefault = "0.55",
                    min = 0.3,
                    max = 2,
                    meaning = "The standard deviation of an input's radial basis functions, as a multiple of their "
                            + "spacing.")
            double inputWidth,

            @Setting(
                    byDefault = "0.8",
                    min = 0.3,
                    max = 2,
                    meaning = "The standard deviation of a training target, in half widths of a robot.")
            double targetWidth,

            @Setting(
                    byDefault = "0.25",
                    min = 0,
                    max = 1,
                    meaning = "The rate at which the recent network learns to aim away from a hit, as a surfer "
                            + "will keep away from it.")
            double avoidance) {}

    private static final int RECENT_COLOUR = 0xE69F00;
    private static final int BUFFERED_COLOUR = 0x56B4E9;

    private final Settings settings;
    private final RecentNetwork recent;
    private final BufferedNetwork buffered;
    private @Nullable Wave lastAimed;

    @Inject
    public NeuralPairGun(Settings settings, RandomGenerator random) {
        this.settings = settings;
        recent = new RecentNetwork(settings.recentRate());
        buffered = new BufferedNetwork(settings.bufferedRate(), random);
    }

    @Override
    public double aim(Wave wave) {
        Span reach = Escape.range(wave);
        Frame frame = Frame.ofReach(reach);
        double best = TrainingExample.best(
                outputs(wave), new Span(reach.low() / frame.behind(), reach.high() / frame.ahead()));
        return wave.bearingAt(frame.toGuessFactors(Span.around(best, 0)).middle());
    }

    @Override
    public DoubleUnaryOperator hitChances(Wave wave) {
        float[] outputs = outputs(wave);
        Frame frame = Frame.ofReach(Escape.range(wave));
        return guessFactor -> TrainingExample.interpolate(
                outputs, frame.toOutcome(Span.around(guessFactor, 0)).middle());
    }

    /** The mean of the outputs of the networks in use. */
    private float[] outputs(Wave wave) {
        lastAimed = wave;
        float[] inputs = NetworkInputs.of(wave, settings.inputWidth());
        if (settings.networks() == Networks.RECENT) {
            return recent.network.outputs(inputs);
        }
        float[] outputs = buffered.outputs(inputs, NetworkInputs.hiddenFeatures(wave));
        if (settings.networks() == Networks.BOTH) {
            float[] others = recent.network.outputs(inputs);
            for (int output = 0; output < outputs.length; output++) {
                outputs[output] = (outputs[output] + others[output]) / 2;
            }
        }
        return outputs;
    }

    @Override
    public void learn(Visit visit) {
        TrainingExample example = TrainingExample.of(visit, settings.inputWidth(), settings.targetWidth());
        if (settings.networks() != Networks.BUFFERED) {
            if (visit.fate() == Fate.HIT && settings.avoidance() > 0) {
                recent.learnFromHit(example, settings.avoidance());
            } else {
                recent.learn(example);
            }
        }
        if (settings.networks() != Networks.RECENT) {
            buffered.learn(example);
        }
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        recent.network.save(out);
        buffered.network.save(out);
        buffered.hidden.save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        LogisticLayer first = recent.network.read(in);
        LogisticLayer second = buffered.network.read(in);
        HiddenLayer hidden = readHiddenLayer(in);
        recent.network = settings.networks() == Networks.BUFFERED ? recent.network : first;
        buffered.network = settings.networks() == Networks.RECENT ? buffered.network : second;
        buffered.hidden = settings.networks() == Networks.RECENT ? buffered.hidden : hidden;
    }

    private HiddenLayer readHiddenLayer(DataInput in) throws IOException {
        try {
            return buffered.hidden.read(in);
        } catch (EOFException savedByFirstVersion) {
            return buffered.hidden;
        }
    }

    /** Draws each network's outputs as a curve across the line of fire, bulging where a hit is likelier. */
    @Override
    public void paint(Canvas canvas) {
        if (lastAimed != null) {
            float[] inputs = NetworkInputs.of(lastAimed, settings.inputWidth());
            paint(canvas, lastAimed, recent.network.outputs(inputs), RECENT_COLOUR);
            paint(
                    canvas,
                    lastAimed,
                    buffered.outputs(inputs, NetworkInputs.hiddenFeatures(lastAimed)),
                    BUFFERED_COLOUR);
        }
    }

    private static void paint(Canvas canvas, Wave wave, float[] outputs, int colour) {
        Point previous = null;
        for (int output = 0; output < outputs.length; output++) {
            double angle = wave.bearingAt(TrainingExample.OUTPUTS.guessFactorOf(output));
            Point point = wave.origin().project(angle, 80 + 150 * outputs[output]);
            canvas.line(previous == null ? point : previous, point, colour);
            previous = point;
        }
    }
}
