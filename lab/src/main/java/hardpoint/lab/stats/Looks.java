package hardpoint.lab.stats;

import hardpoint.assembly.UserError;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * When a comparison looks at its results. Any opponent can hide a rare bad battle, so each gets battles in proportion
 * to its weight. The steps grow, which keeps many workers busy.
 */
final class Looks {
    private static final int MIN_PAIRS_A_STEP = 4;
    private static final double GROWTH = 0.125;
    private static final double ROUNDING = 1e-9;
    /** Clear differences are decided by then, and a lead any earlier says little. */
    private static final int EVEN_BATTLES = 96;
    /** With fewer battles than this allows, the spread of a robot's scores would cost more than was saved. */
    private static final int MAX_RATIO = 4;

    private final List<Double> weights;
    private final int maxBattles;

    Looks(List<Double> weights, int maxBattles) {
        if (2 * weights.size() > maxBattles) {
            throw new UserError("a comparison over this league needs at least " + 2 * weights.size() + " battles");
        }
        this.weights = weights;
        this.maxBattles = maxBattles;
    }

    Look first() {
        List<Integer> none = Collections.nCopies(weights.size(), 0);
        return after(new Look(none, none), 1).orElseThrow();
    }

    /**
     * Empty at the limit of battles.
     *
     * @param ratio how many battles A should get for each of B's
     */
    Optional<Look> after(Look last, double ratio) {
        int larger =
                last.total() < EVEN_BATTLES ? 1 : (int) Math.min(MAX_RATIO, Math.round(Math.max(ratio, 1 / ratio)));
        double heaviest = Collections.max(weights);
        double total = weights.stream().mapToDouble(Double::doubleValue).sum();
        double battles = Math.max(2 * Math.max(MIN_PAIRS_A_STEP, weights.size()), GROWTH * last.total());
        for (long seasons = Math.max(1, Math.round(battles / (1 + larger) * heaviest / total));
                seasons > 0;
                seasons--) {
            Look next = new Look(
                    plus(last.a(), (ratio > 1 ? larger : 1) * seasons / heaviest),
                    plus(last.b(), (ratio > 1 ? 1 : larger) * seasons / heaviest));
            if (next.total() <= maxBattles) {
                return Optional.of(next);
            }
        }
        return larger > 1 ? after(last, 1) : Optional.empty();
    }

    private List<Integer> plus(List<Integer> played, double battlesAWeight) {
        return IntStream.range(0, played.size())
                .mapToObj(index -> played.get(index) + (int) Math.ceil(weights.get(index) * battlesAWeight - ROUNDING))
                .toList();
    }
}
