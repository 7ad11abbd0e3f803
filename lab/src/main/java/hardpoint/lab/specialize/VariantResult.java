package hardpoint.lab.specialize;

import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of one opponent.
 *
 * @param table the opponent's table; empty unless a gain was confirmed
 * @param proof empty if no fresh battle was played
 */
public record VariantResult(
        String opponent, Map<String, Object> table, Optional<Confirmation> proof, boolean battlesFailed) {
    /** The shares of fresh battles. The variant has none if the search ended at the base. */
    public record Confirmation(List<Double> base, List<Double> variant) {
        public int battles() {
            return base.size() + variant.size();
        }

        public Interval before() {
            return estimate(base).interval();
        }

        public Optional<Interval> after() {
            return variant.isEmpty()
                    ? Optional.empty()
                    : Optional.of(estimate(variant).interval());
        }

        public Optional<Interval> gain() {
            return after().map(after -> estimate(variant).minus(estimate(base)).interval());
        }

        boolean isConfirmed() {
            return gain().filter(Interval::liesAboveZero).isPresent();
        }

        private static Estimate estimate(List<Double> shares) {
            return Estimate.of(com.google.common.primitives.Doubles.toArray(shares));
        }
    }

    public String verdict() {
        if (!table.isEmpty()) {
            return "confirmed";
        }
        boolean measured = proof.filter(fresh -> fresh.base.size() > 1).isPresent();
        return "no gain confirmed" + (measured ? "" : battlesFailed ? ", as battles failed" : " in so short a budget")
                + ": keeps the base";
    }
}
