package hardpoint.lab.stats;

import java.util.List;
import java.util.Optional;

/**
 * Tests whether a variant scores a higher share than its base, on battles that may be added to at any time. Of all the
 * variants ever tested against one base, any is confirmed falsely with a chance of at most 5%.
 *
 * @param attempt 1 for the first variant that is tested, 2 for the next, and so on
 * @param ratio the variant's battles for each of the base's
 */
public record GainConfirmation(int attempt, int ratio) {
    private static final double ERROR_RATE = 0.05;
    private static final int MAX_RATIO = 4;

    /**
     * Splits the battles by what each robot could hide. At a share of 90, the variant might lose 90 points in a rare
     * battle, but the base could gain only 10.
     */
    public static GainConfirmation of(int attempt, double expectedShare) {
        return new GainConfirmation(
                attempt, (int) Math.max(1, Math.min(MAX_RATIO, Math.rint(expectedShare / (100 - expectedShare)))));
    }

    /** Whose battle comes next, when each has started so many. */
    public boolean isVariantsTurn(int variantBattles, int baseBattles) {
        return variantBattles < ratio * baseBattles;
    }

    /** Empty until both have a battle that counted. */
    public Optional<Interval> gain(List<Double> variant, List<Double> base) {
        // 1/2 + 1/6 + 1/12 + ... adds up to 1.
        ConfidenceSequence sequence =
                new ConfidenceSequence(new double[] {1}, Bounds.PERCENT, ERROR_RATE / attempt / (attempt + 1));
        for (int batch = 0; batch < Math.min(base.size(), variant.size() / ratio); batch++) {
            sequence.add(List.of(
                    new Scores(variant.subList(batch * ratio, (batch + 1) * ratio), base.subList(batch, batch + 1))));
        }
        double mean = new Scores(variant, base).difference();
        return Double.isNaN(mean) ? Optional.empty() : Optional.of(sequence.around(mean));
    }
}
