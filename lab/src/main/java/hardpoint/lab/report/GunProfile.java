package hardpoint.lab.report;

import hardpoint.api.Physics;
import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.watch.VirtualShots;
import hardpoint.robot.TurnCodec;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the enemy went and where each gun aimed in one recording, as percentages in guess-factor bins from -1 to 1.
 *
 * @param shots the real shots that the guns were rated on
 * @param note why shots are missing from it; empty if none are
 */
record GunProfile(String title, int shots, List<Double> visits, List<Aims> aims, String note) {
    private static final int BINS = 31;

    /** One gun's shares. */
    record Aims(String gun, List<Double> shares) {}

    static GunProfile missing(String title, String reason) {
        return new GunProfile(title, 0, List.of(), List.of(), reason);
    }

    /** Counts a profile as it watches a replay. */
    static final class Counter implements Replayer.Watcher {
        private final int[] visits = new int[BINS];
        private final Map<String, int[]> aims = new LinkedHashMap<>();
        private final VirtualShots virtualShots;
        private int rated;
        private int fired;
        private int firedByTactics;

        /** @param virtualShots is shown the same shots */
        Counter(VirtualShots virtualShots) {
            this.virtualShots = virtualShots;
        }

        @Override
        public void scored(World world, Visit visit, List<String> guns, double[] angles) {
            virtualShots.scored(world, visit, guns, angles);
            rated++;
            count(visits, visit.guessFactor());
            for (int gun = 0; gun < angles.length; gun++) {
                count(
                        aims.computeIfAbsent(guns.get(gun), name -> new int[BINS]),
                        visit.wave().guessFactorOf(angles[gun]));
            }
        }

        private static void count(int[] bins, double guessFactor) {
            if (!Double.isNaN(guessFactor)) {
                bins[(int) Math.round((Physics.clamp(guessFactor, -1, 1) + 1) / 2 * (BINS - 1))]++;
            }
        }

        @Override
        public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
            if (recorded.orders().fire() > 0) {
                fired++;
                firedByTactics += recorded.orders().byTactic() ? 1 : 0;
            }
        }

        GunProfile profile(String title) {
            List<Aims> byGun = aims.entrySet().stream()
                    .map(gun -> new Aims(gun.getKey(), shares(gun.getValue())))
                    .toList();
            return new GunProfile(title, rated, shares(visits), byGun, note());
        }

        private List<Double> shares(int[] bins) {
            return Arrays.stream(bins)
                    .mapToObj(count -> 100.0 * count / Math.max(1, rated))
                    .toList();
        }

        private String note() {
            String blank = rated == 0 ? "There is no profile. " : "";
            if (firedByTactics > 0) {
                return blank + "A tactic, such as a bullet shield, aimed " + firedByTactics + " of the " + fired
                        + " shots. The profile counts only shots that a gun aimed.";
            }
            if (rated > 0) {
                return "";
            }
            return blank
                    + (fired == 0
                            ? "The robot never fired."
                            : "No gun was rated on any of the " + fired + " shots that the robot fired.");
        }
    }
}
