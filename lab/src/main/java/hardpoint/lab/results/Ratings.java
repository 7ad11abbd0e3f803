package hardpoint.lab.results;

import hardpoint.lab.stats.Bounds;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Bradley and Terry's model of a rumble: a share follows from two ratings, and each rating gives its robot's APS. */
final class Ratings {
    /** Evenly spaced robots stand for the whole table. */
    private static final int ROBOTS = 60;

    private static final int STEPS = 30;

    private final double[] ratings = new double[ROBOTS];

    Ratings(double[] table) {
        for (int step = 0; step < STEPS; step++) {
            Arrays.setAll(
                    ratings, robot -> improved(ratings[robot], table[(2 * robot + 1) * table.length / (2 * ROBOTS)]));
        }
    }

    /** The percentage that a robot of one APS takes from a robot of another. */
    double share(double aps, double opponentAps) {
        return shareAtLead(ratingOf(aps) - ratingOf(opponentAps));
    }

    private double ratingOf(double aps) {
        return DoubleStream.iterate(0, rating -> improved(rating, aps))
                .skip(STEPS)
                .findFirst()
                .orElseThrow();
    }

    private double improved(double rating, double aps) {
        return rating
                + leadAtShare(aps)
                - leadAtShare(Arrays.stream(ratings)
                                .map(other -> shareAtLead(rating - other))
                                .sum()
                        / ROBOTS);
    }

    private static double shareAtLead(double lead) {
        return 100 / (1 + Math.exp(-lead));
    }

    private static double leadAtShare(double share) {
        return -Math.log(100 / new Bounds(0.1, 99.9).clip(share) - 1);
    }
}
