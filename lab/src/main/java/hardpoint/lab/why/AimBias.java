package hardpoint.lab.why;

import hardpoint.api.Span;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A correction to every aim: clockwise radians, or guess factors along the enemy's direction. */
record AimBias(boolean inGuessFactors, double size) {
    private static final int STEPS = 60;
    private static final double RADIANS_A_STEP = 0.01;
    private static final double GUESS_FACTORS_A_STEP = 0.025;

    /** The one that would have hit most often. */
    static AimBias best(List<RealShot.Aim> aims) {
        AimBias best = new AimBias(false, 0);
        int bestLead = 0;
        for (int step = -STEPS; step <= STEPS; step++) {
            for (AimBias bias : List.of(
                    new AimBias(false, step * RADIANS_A_STEP), new AimBias(true, step * GUESS_FACTORS_A_STEP))) {
                int lead = aims.stream().mapToInt(bias::leadOn).sum();
                if (lead > bestLead) {
                    best = bias;
                    bestLead = lead;
                }
            }
        }
        return best;
    }

    /** The hits that a correction gains on each shot. It is chosen on one half of the shots and judged on the other. */
    static int[] heldOutLeads(List<RealShot.Aim> aims) {
        List<RealShot.Aim> early = aims.subList(0, aims.size() / 2);
        List<RealShot.Aim> late = aims.subList(aims.size() / 2, aims.size());
        return IntStream.concat(best(late).leads(early), best(early).leads(late))
                .toArray();
    }

    /**
     * A surfer leaves the place at which we aim, so that a correction to either side hits more. Only what one side gains
     * over the other is then a bias.
     */
    private IntStream leads(List<RealShot.Aim> aims) {
        AimBias opposite = new AimBias(inGuessFactors, -size);
        boolean dodged = aims.stream().mapToInt(opposite::leadOn).sum() > 0;
        return aims.stream().mapToInt(aim -> leadOn(aim) - (dodged ? opposite.leadOn(aim) : 0));
    }

    /** 1 if it turns a miss into a hit, and -1 if a hit into a miss. */
    int leadOn(RealShot.Aim aim) {
        Span correction = aim.correction();
        double angle = inGuessFactors ? size * aim.radiansPerGuessFactor() : size;
        return correction == null ? 0 : Boolean.compare(correction.contains(angle), correction.contains(0));
    }

    /** Where the uncorrected shots go. */
    String words() {
        return inGuessFactors
                ? String.format(Locale.ROOT, "%.2f guess factors %s", Math.abs(size), size > 0 ? "behind" : "ahead")
                : String.format(
                        Locale.ROOT,
                        "%.1f degrees to the %s",
                        Math.toDegrees(Math.abs(size)),
                        size > 0 ? "left" : "right");
    }
}
