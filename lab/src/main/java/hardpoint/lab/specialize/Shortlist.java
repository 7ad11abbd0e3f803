package hardpoint.lab.specialize;

import hardpoint.lab.stats.GainTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The variants that one budget can put to the test, and the time that the test needs.
 *
 * @param leastSeconds without which there can be no verdict
 * @param likelySeconds that a verdict is expected to take
 */
record Shortlist(List<VariantResult> variants, double leastSeconds, double likelySeconds) {
    /** Of the budget, for one battle of each robot against each of the variants' opponents. */
    private static final double FIRST_BATTLES_SHARE = 0.4;
    /** A gain must be about this many standard errors for the test, given that the search overrates it. */
    private static final double ERRORS_TO_CONFIRM = 6;

    private static final double MAX_TEST_SHARE = 0.5;
    private static final double SPARE_TIME = 1.25;

    /** If not all fit, it takes those that gain most for the time that their battles take. */
    static Shortlist of(List<VariantResult> favoured, double budget, int workers) {
        List<VariantResult> variants = new ArrayList<>();
        double season = 0;
        double gain = 0;
        double variance = 0;
        for (VariantResult variant : favoured.stream()
                .sorted(Comparator.comparingDouble(each -> -each.weight() * each.gain() / each.seconds()))
                .toList()) {
            double seconds = 2 * variant.seconds() / workers;
            if (variants.isEmpty() || season + seconds <= FIRST_BATTLES_SHARE * budget) {
                variants.add(variant);
                season += seconds;
                gain += variant.weight() * variant.gain();
                double noise = variant.base() - ModeEffects.share(ModeEffects.loss(variant.base()) + ModeEffects.NOISE);
                variance += 2 * Math.pow(variant.weight() * noise, 2);
            }
        }
        if (variants.isEmpty()) {
            return new Shortlist(variants, 0, 0);
        }
        double least = SPARE_TIME * season * Math.max(1, GainTest.MIN_BATTLES / 2.0 / variants.size());
        return new Shortlist(
                variants, least, Math.max(least, season * variance * Math.pow(ERRORS_TO_CONFIRM / gain, 2)));
    }

    boolean canBeTestedIn(double budget) {
        return leastSeconds <= SPARE_TIME * MAX_TEST_SHARE * budget;
    }

    /** What the search leaves of the budget. */
    double secondsToKeep(double budget) {
        return canBeTestedIn(budget) ? Math.max(leastSeconds, Math.min(likelySeconds, MAX_TEST_SHARE * budget)) : 0;
    }
}
