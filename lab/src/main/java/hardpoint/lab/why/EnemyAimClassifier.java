package hardpoint.lab.why;

import hardpoint.api.Physics;
import hardpoint.lab.why.Explanation.EnemyAim;
import hardpoint.lab.why.Explanation.EnemyAim.Style;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells how an enemy aims, and what it sees of our movement. */
final class EnemyAimClassifier {
    static final int BINS = 31;

    private static final int MIN_SHOTS = 10;
    private static final double MOSTLY = 70;
    private static final double SAME_ANGLE = 1e-5;

    /** The two agree whenever we drive straight, so circular aim must match clearly more shots. */
    private static final double LEAD_OVER_LINEAR = 5;

    private EnemyAimClassifier() {}

    static EnemyAim classify(List<RealShot> shots) {
        List<RealShot.Aim> moving =
                shots.stream().map(RealShot::aim).filter(RealShot.Aim::telling).toList();
        List<double[]> still = shots.stream()
                .filter(shot -> shot.target().stayedPut())
                .map(shot -> shot.aim().stillOffsets())
                .filter(offsets -> offsets.length > 0)
                .toList();
        double headOn = percent(moving, RealShot.Aim::headOn);
        double linear = percent(moving, RealShot.Aim::linear);
        double circular = percent(moving, RealShot.Aim::circular);
        double repeats = still.size() < 2 ? 0 : Math.max(repeats(still, 0), repeats(still, 1));
        Style style;
        if (moving.size() >= MIN_SHOTS && Math.max(headOn, Math.max(linear, circular)) >= MOSTLY) {
            style = headOn >= MOSTLY
                    ? Style.HEAD_ON
                    : circular > linear + LEAD_OVER_LINEAR ? Style.CIRCULAR : Style.LINEAR;
        } else if (still.size() >= Math.max(MIN_SHOTS, 3 * moving.size()) && repeats >= MOSTLY) {
            style = Style.EXACT_REPEATS;
        } else if (moving.size() < MIN_SHOTS
                && shots.size() >= MIN_SHOTS
                && percent(shots, shot -> shot.aim().headOn()) >= MOSTLY) {
            style = Style.SIMPLE;
        } else {
            style = shots.size() < 2 * MIN_SHOTS ? Style.UNKNOWN : Style.LEARNING;
        }
        return new EnemyAim(style, moving.size(), headOn, linear, circular, still.size(), repeats);
    }

    /** The percentage of the waves that reached us in each bin of guess factors. */
    static List<Double> movementProfile(List<RealShot> shots) {
        int[] counts = new int[BINS];
        shots.stream()
                .mapToDouble(shot -> shot.target().guessFactor())
                .filter(Double::isFinite)
                .forEach(factor -> counts[(int) Math.round((Physics.clamp(factor, -1, 1) + 1) / 2 * (BINS - 1))]++);
        int total = Math.max(1, Arrays.stream(counts).sum());
        return Arrays.stream(counts).mapToObj(count -> 100.0 * count / total).toList();
    }

    /** The guess factor at which we were found most often. */
    static double peak(List<Double> profile) {
        int bin = IntStream.range(0, BINS)
                .reduce((best, next) -> profile.get(next) > profile.get(best) ? next : best)
                .orElseThrow();
        return 2.0 * bin / (BINS - 1) - 1;
    }

    private static double repeats(List<double[]> offsets, int reference) {
        NavigableSet<Double> seen = new TreeSet<>();
        int repeated = 0;
        for (double[] shot : offsets) {
            double offset = shot[reference];
            double nearest = Objects.requireNonNullElse(seen.ceiling(offset - SAME_ANGLE), Double.POSITIVE_INFINITY);
            repeated += nearest <= offset + SAME_ANGLE ? 1 : 0;
            seen.add(offset);
        }
        return 100.0 * repeated / (offsets.size() - 1);
    }

    private static <T> double percent(List<T> items, Predicate<T> test) {
        return items.isEmpty() ? 0 : 100.0 * items.stream().filter(test).count() / items.size();
    }
}
