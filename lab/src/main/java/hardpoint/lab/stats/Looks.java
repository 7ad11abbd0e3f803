package hardpoint.lab.stats;

import hardpoint.assembly.UserError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * When a comparison looks at its results. Any opponent can hide a rare bad battle, so each gets battles in proportion
 * to its weight. The steps grow, which keeps many workers busy.
 */
final class Looks {
    private static final int MIN_PAIRS_A_STEP = 4;
    private static final double GROWTH = 0.125;
    private static final double ROUNDING = 1e-9;

    private Looks() {}

    /** For each look, how many battles each robot has had against each opponent by then. */
    static List<List<Integer>> plan(List<Double> weights, int maxBattles) {
        if (2 * weights.size() > maxBattles) {
            throw new UserError("a comparison over this league needs at least " + 2 * weights.size() + " battles");
        }
        double heaviest = Collections.max(weights);
        double total = weights.stream().mapToDouble(Double::doubleValue).sum();
        List<List<Integer>> looks = new ArrayList<>();
        List<Integer> played = Collections.nCopies(weights.size(), 0);
        while (true) {
            double pairs = Math.max(Math.max(MIN_PAIRS_A_STEP, weights.size()), GROWTH * sum(played));
            int seasons = (int) Math.max(1, Math.round(pairs * heaviest / total));
            while (seasons > 0 && 2 * sum(after(played, weights, seasons / heaviest)) > maxBattles) {
                seasons--;
            }
            if (seasons == 0) {
                return looks;
            }
            played = after(played, weights, seasons / heaviest);
            looks.add(played);
        }
    }

    private static List<Integer> after(List<Integer> played, List<Double> weights, double battlesAWeight) {
        return IntStream.range(0, played.size())
                .mapToObj(index -> played.get(index) + (int) Math.ceil(weights.get(index) * battlesAWeight - ROUNDING))
                .toList();
    }

    private static int sum(List<Integer> battles) {
        return battles.stream().mapToInt(Integer::intValue).sum();
    }
}
