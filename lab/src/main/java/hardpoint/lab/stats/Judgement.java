package hardpoint.lab.stats;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of A's gain over B. The store keeps it, in JSON.
 *
 * @param difference A less B, with its 95% interval; null if there is nothing to go by
 * @param leftOut the opponents whose battles mostly did not count, for both robots
 * @param reason why there is no verdict, or none yet; otherwise empty
 * @param collapses A's and then B's, or empty
 * @param battlesNeeded a guess at how many more would bring a verdict; 0 if there is one, or no guess
 */
public record Judgement(
        Verdict verdict,
        @Nullable Interval difference,
        double margin,
        List<String> leftOut,
        String reason,
        Basis basis,
        List<Collapses> collapses,
        int battlesNeeded) {
    /** Fewer paired gains say too little about their own spread. */
    public static final int MIN_PAIRS = 3;

    /** The conclusion about A. */
    public enum Verdict {
        BETTER,
        WORSE,
        NO_DIFFERENCE,
        UNDECIDED,
        /** Battles that did not count made the scores unfit to compare. */
        NO_VERDICT;

        static Verdict of(Interval difference, double margin) {
            Double low = difference.low();
            Double high = difference.high();
            if (low == null || high == null) {
                return UNDECIDED;
            }
            return low > 0 ? BETTER : high < 0 ? WORSE : -margin < low && high < margin ? NO_DIFFERENCE : UNDECIDED;
        }
    }

    /** Which battles the difference speaks of. */
    public enum Basis {
        ORDINARY_BATTLES("In ordinary battles"),
        ALL_BATTLES("With collapses included, however rare,"),
        RECORDINGS("On the recordings that were kept apart");

        private final String words;

        Basis(String words) {
            this.words = words;
        }
    }

    /**
     * How many of one robot's battles were collapses.
     *
     * @param missedBelow if it had none, one that is rarer than 1 in this many could have been missed
     */
    public record Collapses(int count, int battles, int missedBelow) {}

    /** Earlier versions stored only the first three fields, or five, and judged all battles. */
    public Judgement {
        leftOut = Objects.requireNonNullElse(leftOut, List.of());
        reason = Objects.requireNonNullElse(reason, "");
        basis = Objects.requireNonNullElse(basis, Basis.ALL_BATTLES);
        collapses = Objects.requireNonNullElse(collapses, List.of());
    }

    /** One that needs no scores. */
    public static Judgement because(Verdict verdict, double margin, String reason) {
        Interval difference = verdict == Verdict.NO_DIFFERENCE ? new Interval(0, 0.0) : null;
        return new Judgement(verdict, difference, margin, List.of(), reason, Basis.ALL_BATTLES, List.of(), 0);
    }

    /** From A's gain in each of some recorded battles, which are all there at once and are looked at once. */
    public static Judgement ofPairs(List<Double> gains, Bounds bounds) {
        Estimate mean = Estimate.of(Doubles.toArray(gains));
        Interval gain = gains.size() < MIN_PAIRS ? new Interval(mean.mean(), null) : mean.interval(bounds);
        return new Judgement(Verdict.of(gain, 0), gain, 0, List.of(), "", Basis.RECORDINGS, List.of(), 0);
    }

    /** Nothing else in the lab may call a gain confirmed. */
    public boolean confirmsGain() {
        return verdict == Verdict.BETTER;
    }

    /** Whether the scores favour A at all. */
    public boolean favoursA() {
        return difference != null && difference.mean() > 0;
    }

    /** Sentences that are each true at 95%. */
    public String inWords() {
        String scope = leftOut.isEmpty() ? "" : " This leaves out " + String.join("; ", leftOut) + ".";
        return (finding() + " " + reason).strip() + scope + collapsesInWords();
    }

    private String finding() {
        if (difference == null || Objects.equals(difference.margin(), 0.0)) {
            return switch (verdict) {
                case UNDECIDED -> "Undecided.";
                case NO_DIFFERENCE -> "No difference.";
                default -> "No verdict.";
            };
        }
        if (difference.margin() == null) {
            return "Undecided. So far A - B = " + difference + ", but that has no interval yet.";
        }
        return switch (verdict) {
            case BETTER -> basis.words + " A is better than B by " + difference + ".";
            case WORSE -> basis.words + " A is worse than B by " + difference.negated() + ".";
            case NO_DIFFERENCE ->
                basis.words + " there is no difference larger than " + margin + ": A - B = " + difference + ".";
            default -> "Undecided. " + basis.words + " A - B = " + difference + ".";
        };
    }

    private String collapsesInWords() {
        if (collapses.isEmpty()) {
            return "";
        }
        Collapses a = collapses.get(0);
        Collapses b = collapses.get(1);
        String seen = a.count + b.count == 0
                ? " Neither collapsed in " + (a.battles + b.battles) + " battles"
                : " A collapsed in " + a.count + " of " + a.battles + " battles, and B in " + b.count + " of "
                        + b.battles;
        int missedBelow = Stream.of(a, b)
                .filter(robot -> robot.count == 0)
                .mapToInt(Collapses::missedBelow)
                .min()
                .orElse(0);
        if (basis == Basis.ALL_BATTLES || (a.count > 0 && b.count > 0)) {
            return seen + ".";
        }
        if (missedBelow < 2) {
            return seen + "; even frequent collapses could have been missed.";
        }
        String whose = a.count > 0 ? " of B" : b.count > 0 ? " of A" : "";
        return seen + "; a collapse" + whose + " rarer than 1 in " + missedBelow + " could have been missed.";
    }
}
