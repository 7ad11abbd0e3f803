package hardpoint.lab.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Ranking;
import hardpoint.lab.league.TestBed;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;
import org.hipparchus.stat.StatUtils;

/**
 * The APS and the rank that a robot would get in the rumble that a test bed stands for.
 *
 * @param aps with a 95% interval that includes the choice of opponents
 * @param robots in the whole rumble
 * @param coverage the percentage of the rumble that lies in bands with a battle
 * @param opponents the weakest first
 */
public record Projection(
        Interval aps,
        int rank,
        int bestRank,
        int worstRank,
        int robots,
        double coverage,
        int rounds,
        List<Opponent> opponents) {
    /** An allowance, as a standard deviation, for how the lab's conditions differ from a rumble client's. */
    private static final double CONDITIONS_ERROR = 0.3;
    /** A slope is fitted only if this many opponents are left over to show the spread. */
    private static final int SPARE_OPPONENTS = 8;

    private static final int MAX_PROBLEM_BOTS = 5;
    private static final double LEAST_PROBLEM = 3;

    /**
     * @param aps its own in the rumble
     * @param expected the share that robots of the projected strength take from one of its strength
     */
    public record Opponent(String name, double aps, double share, double expected) {}

    /** One opponent's mean share. */
    record Result(String name, TestBed.Entry entry, double share) {}

    /** Those against which it does worst for its strength, the worst first. */
    @JsonProperty
    public List<Opponent> problemBots() {
        return opponents.stream()
                .filter(opponent -> opponent.expected - opponent.share > LEAST_PROBLEM)
                .sorted(Comparator.comparingDouble(opponent -> opponent.share - opponent.expected))
                .limit(MAX_PROBLEM_BOTS)
                .toList();
    }

    @JsonProperty
    public String inWords() {
        return String.format(
                Locale.ROOT,
                "Projected APS: %s, and rank %d (%d to %d) among %d robots. That is from %d pairings, in bands that hold %.0f%% of the rumble.%s",
                aps,
                rank,
                bestRank,
                worstRank,
                robots,
                opponents.size(),
                coverage,
                rounds == League.STANDARD_ROUNDS
                        ? ""
                        : " Its battles have " + League.STANDARD_ROUNDS + " rounds, and these had " + rounds + ".");
    }

    /** @param results at least one */
    static Projection of(TestBed bed, List<Result> results, int rounds) {
        Map<Integer, Double> shares = new HashMap<>();
        results.forEach(result -> shares.computeIfAbsent(result.entry.band(), bed::shareOf));
        double covered =
                shares.values().stream().mapToDouble(Double::doubleValue).sum();
        Interval aps = estimate(bed, results, Maps.transformValues(shares, share -> share / covered))
                .interval(Bounds.PERCENT);
        Ranking ranking = bed.ranking();
        Ratings ratings = new Ratings(ranking.all());
        return new Projection(
                aps,
                ranking.rankOf(aps.mean()),
                ranking.rankOf(Objects.requireNonNullElse(aps.high(), 100.0)),
                ranking.rankOf(Objects.requireNonNullElse(aps.low(), 0.0)),
                ranking.all().length,
                100 * covered,
                rounds,
                results.stream()
                        .map(result -> new Opponent(
                                result.name,
                                result.entry.aps(),
                                result.share,
                                ratings.share(aps.mean(), result.entry.aps())))
                        .toList());
    }

    /**
     * A stratified mean, corrected by regression for how far these opponents differ from the whole table in what is known
     * of both: their own APS, and what the reference robot takes from them (the generalised regression estimator).
     */
    private static Estimate estimate(TestBed bed, List<Result> results, Map<Integer, Double> bandShares) {
        int count = results.size();
        ListMultimap<Integer, Result> bands = Multimaps.index(results, result -> result.entry.band());
        List<ToDoubleFunction<Result>> known = new ArrayList<>(List.of(result -> result.entry.aps()));
        if (!bed.reference().isEmpty() && results.stream().allMatch(result -> result.entry.referenceShare() != null)) {
            known.add(result -> Objects.requireNonNull(result.entry.referenceShare()));
        }
        int freedom = count - bandShares.size();
        boolean fitted = freedom - known.size() >= SPARE_OPPONENTS;
        RealVector weights = vector(
                results,
                result -> bandShares.getOrDefault(result.entry.band(), 0.0)
                        / bands.get(result.entry.band()).size());
        RealVector residuals = centred(results, bands, Result::share);
        if (fitted) {
            double[] ofTable = {StatUtils.mean(bed.ranking().all()), bed.referenceAps()};
            RealMatrix within = MatrixUtils.createRealMatrix(known.size(), count);
            RealMatrix weighted = MatrixUtils.createRealMatrix(known.size(), count);
            RealVector gaps = new ArrayRealVector(known.size());
            for (int row = 0; row < known.size(); row++) {
                within.setRowVector(row, centred(results, bands, known.get(row)));
                weighted.setRowVector(row, within.getRowVector(row).ebeMultiply(weights));
                gaps.setEntry(row, ofTable[row] - weights.dotProduct(vector(results, known.get(row))));
            }
            RealMatrix slopes = new SingularValueDecomposition(weighted.multiplyTransposed(within))
                    .getSolver()
                    .solve(weighted);
            weights = weights.add(slopes.preMultiply(gaps));
            residuals = residuals.subtract(within.preMultiply(slopes.operate(residuals)));
            freedom -= known.size();
        }
        double pooled = residuals.dotProduct(residuals) / freedom;
        List<Estimate> terms = new ArrayList<>(List.of(new Estimate(0, CONDITIONS_ERROR * CONDITIONS_ERROR, count)));
        for (int band : bands.keySet()) {
            RealVector inBand = vector(results, result -> result.entry.band() == band ? 1 : 0);
            RealVector own = weights.ebeMultiply(inBand);
            int size = bands.get(band).size();
            // A band's few opponents may agree by chance, so the spread of all counts as one more of them.
            double variance =
                    (residuals.ebeMultiply(inBand).dotProduct(residuals) * (count - bandShares.size()) / freedom
                                    + pooled)
                            / size;
            terms.add(new Estimate(
                    own.dotProduct(vector(results, Result::share)),
                    own.dotProduct(own) * variance,
                    Math.min(size, Math.max(1, freedom))));
        }
        return Estimate.sum(terms, index -> 1);
    }

    private static RealVector vector(List<Result> results, ToDoubleFunction<Result> figure) {
        return new ArrayRealVector(results.stream().mapToDouble(figure).toArray());
    }

    /** Less the mean of each one's band. */
    private static RealVector centred(
            List<Result> results, ListMultimap<Integer, Result> bands, ToDoubleFunction<Result> figure) {
        Map<Integer, Double> means = Maps.toMap(
                bands.keySet(), band -> bands.get(band).stream().collect(Collectors.averagingDouble(figure)));
        return vector(results, result -> figure.applyAsDouble(result) - means.getOrDefault(result.entry.band(), 0.0));
    }
}
