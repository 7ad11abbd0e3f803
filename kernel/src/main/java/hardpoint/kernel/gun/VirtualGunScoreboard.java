package hardpoint.kernel.gun;

import hardpoint.api.Fate;
import hardpoint.api.Visit;
import hardpoint.kernel.turn.Telemetry;
import java.util.List;

/**
 * Rates guns against one enemy by the real shots that each would have hit with, and chooses among them.
 *
 * <p>All guns answer the same shots, so two are compared only on the shots where they differ, as in McNemar's test.
 */
public final class VirtualGunScoreboard {
    /** Standard errors by which a gun must lead the one in use to replace it. */
    private static final double LEAD_TO_SWITCH = 2;
    /** Forgets over some thousand shots: slow enough not to chase luck. */
    private static final double RETENTION = 0.999;

    private final int[] hits;
    private final int[] fired;
    private final double[] points;
    private final double[][] variance;
    private double possible;
    private double byChance;
    private int shots;
    private int chosen;

    public VirtualGunScoreboard(int guns) {
        hits = new int[guns];
        fired = new int[guns];
        points = new double[guns];
        variance = new double[guns][guns];
    }

    /** Whether a wave says anything about guns: it was real, not shot down, and at an enemy that could move. */
    public static boolean counts(Visit visit) {
        return visit.real()
                && visit.fate() != Fate.SHOT_DOWN
                && visit.wave().target().energy() > 0;
    }

    /** @param firedBy -1 if no gun did */
    public void score(Visit visit, double[] aims, int firedBy) {
        // Hard shots and heavy bullets weigh more, so that point-blank range and pinpricks do not decide.
        double weight = visit.wave().power() / Math.max(0.05, visit.chance());
        boolean[] hit = new boolean[aims.length];
        shots++;
        possible = RETENTION * possible + weight;
        byChance = RETENTION * byChance + weight * visit.chance();
        if (firedBy >= 0) {
            fired[firedBy]++;
        }
        for (int gun = 0; gun < aims.length; gun++) {
            hit[gun] = visit.wouldHit(aims[gun]);
            hits[gun] += hit[gun] ? 1 : 0;
            points[gun] = RETENTION * points[gun] + (hit[gun] ? weight : 0);
            for (int other = 0; other < gun; other++) {
                variance[gun][other] =
                        RETENTION * RETENTION * variance[gun][other] + (hit[gun] == hit[other] ? 0 : weight * weight);
                variance[other][gun] = variance[gun][other];
            }
        }
    }

    /** Picks among the usable guns, the first of which is the favourite; -1 if there is none. */
    public int choose(List<Integer> usable) {
        if (usable.isEmpty()) {
            chosen = -1;
            return chosen;
        }
        int favourite = usable.get(0);
        int holder = usable.contains(chosen) && points[chosen] > points[favourite] ? chosen : favourite;
        chosen = holder;
        for (int gun : usable) {
            // The favourite is protected by the full lead; once it is beaten, its rivals compete on half of it.
            double lead = holder == favourite ? LEAD_TO_SWITCH : LEAD_TO_SWITCH / 2;
            if (points[gun] > points[chosen]
                    && points[gun] - points[holder] > lead * Math.sqrt(variance[gun][holder])) {
                chosen = gun;
            }
        }
        return chosen;
    }

    Telemetry.GunRow row(String enemy, String name, int gun) {
        double scale = possible == 0 ? 0 : 1 / possible;
        return new Telemetry.GunRow(
                enemy, name, shots, hits[gun], fired[gun], scale * points[gun], scale * byChance, gun == chosen);
    }
}
