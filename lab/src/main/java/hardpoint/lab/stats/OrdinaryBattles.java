package hardpoint.lab.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.special.Erf;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * A's lead in the battles that were no collapse, by the spread that they showed. Opponents are strata, so each may have
 * any number of battles.
 *
 * <p>The interval may be looked at after every battle. It is the asymptotic confidence sequence of Waudby-Smith, Arbour,
 * Sinha, Kennedy and Ramdas (2024), widened by Student's t while the spread is itself uncertain.
 */
final class OrdinaryBattles {
    /** A battle is a collapse if it is this share of the range of scores below the robot's median for that opponent. */
    static final double COLLAPSE = 0.25;
    /** Each robot needs this many, since the first few often agree by chance. */
    static final int MIN_BATTLES = 15;

    private static final double ERROR_RATE = 0.05;
    /** The interval is exact only for many battles, so it aims at half the error that is promised. */
    private static final double AIMED_ERROR_RATE = ERROR_RATE / 2;
    /** The league's spread counts for as much as this many battles of an opponent's own. */
    private static final int LEAGUE_WEIGHT = 3;
    /** The interval is tightest, for its standard error, at about eight times this many battles. */
    private static final double MIXTURE_BATTLES = 20;
    /** Even scores that all agree are taken to hide a few battles that are off by this share of the range. */
    private static final double UNSEEN_SLIP = 0.025;

    /** One robot's battles against one opponent. */
    private record Sample(double[] ordinary, double median, int collapses, double pointsLost) {
        static Sample of(List<Double> scores, double depth) {
            double[] sorted = Scores.counted(scores).sorted().toArray();
            double median = sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
            int collapses = 0;
            double lost = 0;
            for (; collapses < sorted.length && sorted[collapses] < median - depth; collapses++) {
                lost += median - sorted[collapses];
            }
            return new Sample(Arrays.copyOfRange(sorted, collapses, sorted.length), median, collapses, lost);
        }

        int battles() {
            return ordinary.length + collapses;
        }

        double squares() {
            return ordinary.length * StatUtils.populationVariance(ordinary);
        }
    }

    private record Stratum(double weight, Sample a, Sample b) {
        Sample of(int side) {
            return side == 0 ? a : b;
        }

        boolean isMeasured() {
            return a.battles() > 0 && b.battles() > 0;
        }

        double difference() {
            return StatUtils.mean(a.ordinary) - StatUtils.mean(b.ordinary);
        }

        int freedom() {
            return a.ordinary.length + b.ordinary.length - 2;
        }
    }

    private final List<Stratum> strata;
    private final List<Stratum> measured;
    private final Bounds bounds;
    private final IntUnaryOperator leastBattles;
    private final double meanDifference;
    /** The variance of a battle for each unit of {@link #room}, over the whole league. */
    private final double usualVariance;

    /**
     * @param league with weights that add up to 1
     * @param leastBattles that each robot needs, by opponent
     */
    OrdinaryBattles(List<Scores> league, Bounds bounds, IntUnaryOperator leastBattles) {
        this.leastBattles = leastBattles;
        this.bounds = bounds;
        double depth = COLLAPSE * bounds.width();
        strata = league.stream()
                .map(scores -> new Stratum(scores.weight(), Sample.of(scores.a(), depth), Sample.of(scores.b(), depth)))
                .toList();
        measured = strata.stream().filter(Stratum::isMeasured).toList();
        meanDifference =
                measured.stream().mapToDouble(Stratum::difference).average().orElse(0);
        usualVariance = measured.stream().mapToDouble(this::seenVariance).sum()
                / measured.stream().mapToDouble(this::room).sum();
    }

    /** Until an opponent has a second battle, its distance from the others' differences stands in, and overstates it. */
    private double seenVariance(Stratum stratum) {
        if (stratum.freedom() > 0) {
            return (stratum.a.squares() + stratum.b.squares()) / stratum.freedom();
        }
        return Math.pow(stratum.difference() - meanDifference, 2)
                / 2
                * measured.size()
                / Math.max(1, measured.size() - 1);
    }

    /** Scores near either end of their range vary least. */
    private double room(Stratum stratum) {
        double share = (bounds.clip((stratum.a.median + stratum.b.median) / 2) - bounds.min()) / bounds.width();
        return share * (1 - share) + 0.01;
    }

    /**
     * Of one battle's score; NaN until both robots have met this opponent. It leans on the league's, or else an opponent
     * whose first battles agreed would get no more.
     */
    double variance(int opponent) {
        Stratum stratum = strata.get(opponent);
        if (!stratum.isMeasured()) {
            return Double.NaN;
        }
        double expected = usualVariance * room(stratum) + Math.pow(UNSEEN_SLIP * bounds.width(), 2) / strata.size();
        int freedom = Math.max(1, stratum.freedom());
        return (freedom * seenVariance(stratum) + LEAGUE_WEIGHT * expected) / (freedom + LEAGUE_WEIGHT);
    }

    /** Scores far below the other robot's may or may not be collapses, and it takes a few battles to tell. */
    boolean needsBattle(int opponent, int side) {
        Sample own = strata.get(opponent).of(side);
        return own.battles() < leastBattles.applyAsInt(opponent)
                || (own.battles() < 3
                        && own.median < strata.get(opponent).of(1 - side).median - COLLAPSE * bounds.width());
    }

    /** Whether the interval can be trusted yet. */
    boolean isEnough() {
        return IntStream.of(0, 1)
                .allMatch(side -> collapses(side).battles() - collapses(side).count() >= MIN_BATTLES
                        && IntStream.range(0, strata.size()).noneMatch(opponent -> needsBattle(opponent, side)));
    }

    /** Null until both robots have met every opponent, and only a mean until {@link #isEnough}. */
    @Nullable
    Interval difference() {
        if (measured.size() < strata.size()) {
            return null;
        }
        List<Estimate> differences = IntStream.range(0, strata.size())
                .mapToObj(opponent -> {
                    Stratum stratum = strata.get(opponent);
                    return new Estimate(
                            stratum.difference(),
                            variance(opponent) * (1.0 / stratum.a.ordinary.length + 1.0 / stratum.b.ordinary.length),
                            Math.max(1, stratum.freedom()));
                })
                .toList();
        Estimate lead = Estimate.sum(differences, opponent -> strata.get(opponent).weight);
        if (!isEnough()) {
            return new Interval(lead.mean(), null);
        }
        double time = (collapses(0).battles() + collapses(1).battles()) / MIXTURE_BATTLES;
        double deviations = Math.sqrt((1 + 1 / time) * Math.log((1 + time) / Math.pow(AIMED_ERROR_RATE, 2)));
        return lead.interval(bounds.ofDifference(), Erf.erfc(deviations / Math.sqrt(2)));
    }

    /** A collapse that comes in 3 of this many battles shows up with a chance of 95%. */
    Judgement.Collapses collapses(int side) {
        return new Judgement.Collapses(
                strata.stream().mapToInt(stratum -> stratum.of(side).collapses).sum(),
                strata.stream().mapToInt(stratum -> stratum.of(side).battles()).sum(),
                (int) (evenBattles(side) / -Math.log(ERROR_RATE)));
    }

    /** Collapses could hide with the opponent that was played least for its weight. */
    private double evenBattles(int side) {
        return strata.stream()
                .mapToDouble(stratum -> stratum.of(side).battles() / stratum.weight)
                .min()
                .orElseThrow();
    }

    /** The most that collapses like those seen are likely to take off a robot's mean; 0 if it had none. */
    double pointsAtRisk(int side) {
        int count = collapses(side).count();
        double lost = strata.stream()
                .mapToDouble(stratum -> stratum.of(side).pointsLost)
                .sum();
        // A little above the 95% upper limit of a Poisson count.
        return count == 0 ? 0 : lost / count * (count + 2 + 2 * Math.sqrt(count + 1)) / evenBattles(side);
    }
}
