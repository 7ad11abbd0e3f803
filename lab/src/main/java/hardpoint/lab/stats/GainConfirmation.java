package hardpoint.lab.stats;

import java.util.List;
import java.util.Optional;

/**
 * Tests whether a variant scores a higher share than its base, on battles that may be added to at any time. Of all the
 * variants ever tested against one base, any is confirmed falsely with a chance of at most 5%.
 *
 * @param attempt 1 for the first variant that is tested, 2 for the next, and so on
 * @param variant its shares in the order played, with {@link Scores#NOT_COUNTED} where a battle did not count
 */
public record GainConfirmation(int attempt, List<Double> variant, List<Double> base) {
    private static final double ERROR_RATE = 0.05;
    private static final int MAX_RATIO = 4;
    /** Up to this many battles each, the two take turns, which is best for {@link #isLikely}. */
    private static final int EVEN_BATTLES = 15;

    /** Whose battle comes next, when each has started so many. */
    public boolean isVariantsTurn(int variantStarted, int baseStarted) {
        if (baseStarted < EVEN_BATTLES) {
            return variantStarted <= baseStarted;
        }
        Batches batches = new Batches();
        while (batches.hasNext()) {
            batches.next();
        }
        return variantStarted - batches.variantUsed < batches.ratio() * (baseStarted - batches.baseUsed);
    }

    /** Empty until both have a battle that counted. */
    public Optional<Interval> gain() {
        // 1/2 + 1/6 + 1/12 + ... adds up to 1.
        ConfidenceSequence sequence =
                new ConfidenceSequence(new double[] {1}, Bounds.PERCENT, ERROR_RATE / attempt / (attempt + 1));
        Batches batches = new Batches();
        while (batches.hasNext()) {
            sequence.add(List.of(batches.next()));
        }
        double mean = new Scores(variant, base).difference();
        return Double.isNaN(mean) ? Optional.empty() : Optional.of(sequence.around(mean));
    }

    /**
     * Whether the variant leads by more than the standard error of its lead. That takes far fewer battles than a
     * confirmation, but says nothing of battles too rare to have come up.
     */
    public boolean isLikely() {
        Estimate lead = estimate(variant, Bounds.PERCENT.min()).minus(estimate(base, Bounds.PERCENT.max()));
        return lead.mean() > Math.sqrt(lead.variance());
    }

    private static Estimate estimate(List<Double> shares, double ifNotCounted) {
        return Estimate.of(shares.stream()
                .mapToDouble(share -> share.isNaN() ? ifNotCounted : share)
                .toArray());
    }

    /** Cuts the battles into batches of one for the base, and as many for the variant as the earlier batches advise. */
    private final class Batches {
        int variantUsed;
        int baseUsed;
        private double variantScored;
        private double baseConceded;

        /** At a share of 90, the variant might lose 90 points in a rare battle, but the base could gain only 10. */
        int ratio() {
            double ratio = Math.rint(variantScored / variantUsed / (baseConceded / baseUsed));
            return ratio > 1 ? (int) Math.min(MAX_RATIO, ratio) : 1;
        }

        boolean hasNext() {
            return baseUsed < base.size() && variantUsed + ratio() <= variant.size();
        }

        Scores next() {
            Scores batch = new Scores(
                    variant.subList(variantUsed, variantUsed + ratio()), base.subList(baseUsed, baseUsed + 1));
            for (double share : batch.a()) {
                variantScored += Double.isNaN(share) ? 0 : share;
            }
            baseConceded += base.get(baseUsed).isNaN() ? 0 : 100 - base.get(baseUsed);
            variantUsed += batch.a().size();
            baseUsed++;
            return batch;
        }
    }
}
