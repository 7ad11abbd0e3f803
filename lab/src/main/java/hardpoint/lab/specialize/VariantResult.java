package hardpoint.lab.specialize;

import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.GainConfirmation;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.Scores;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of one opponent.
 *
 * @param table the opponent's table; empty unless the variant is kept
 * @param changes what the table changes, each with the gain that the search's own battles put on it
 * @param confirmation empty if there is no verdict, because the base or a candidate failed
 */
public record VariantResult(
        String opponent,
        Map<String, Object> table,
        Map<String, Double> changes,
        Optional<Confirmation> confirmation,
        boolean battlesFailed) {
    /** The shares of fresh battles. The variant has none if the search ended at the base. */
    public record Confirmation(GainConfirmation test) {
        public long battles() {
            return Scores.counted(test.base()).count()
                    + Scores.counted(test.variant()).count();
        }

        public Optional<Interval> before() {
            return mean(test.base());
        }

        public Optional<Interval> after() {
            return mean(test.variant());
        }

        public Optional<Interval> gain() {
            return test.gain();
        }

        boolean isConfirmed() {
            return gain().filter(Interval::liesAboveZero).isPresent();
        }

        boolean isDecided() {
            return gain().filter(gain -> gain.liesAboveZero() || gain.liesBelowZero())
                    .isPresent();
        }

        private static Optional<Interval> mean(List<Double> shares) {
            double[] counted = Scores.counted(shares).toArray();
            return counted.length == 0
                    ? Optional.empty()
                    : Optional.of(Estimate.of(counted).interval(Bounds.PERCENT));
        }
    }

    static VariantResult noVerdict(String opponent) {
        return new VariantResult(opponent, Map.of(), Map.of(), Optional.empty(), true);
    }

    public String verdict() {
        if (confirmation.isEmpty()) {
            return "no verdict: the base or a candidate failed";
        }
        if (!table.isEmpty()) {
            return confirmation.get().isConfirmed() ? "confirmed" : "likely: keeps the variant";
        }
        Confirmation fresh = confirmation.get();
        boolean tooFew = Scores.counted(fresh.test.base()).count() < Specializer.BASE_BATTLES
                || fresh.gain().filter(gain -> gain.mean() > 0).isPresent();
        return "no gain confirmed" + (!tooFew ? "" : battlesFailed ? ", as battles failed" : " in so short a budget")
                + ": keeps the base";
    }
}
