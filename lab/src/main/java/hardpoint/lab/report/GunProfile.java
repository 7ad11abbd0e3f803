package hardpoint.lab.report;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import hardpoint.api.Physics;
import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.watch.VirtualShots;
import hardpoint.robot.TurnCodec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts where the enemy went and where each gun aimed in a replay, in guess-factor bins from -1 to 1. The fields that
 * are not private are what page/report/gun-profile.js shows.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.NON_PRIVATE)
final class GunProfile implements Replayer.Watcher {
    private static final int BINS = 31;

    final int[] visits = new int[BINS];
    final Map<String, int[]> aims = new LinkedHashMap<>();
    int rated;
    int fired;
    int firedByTactics;
    private final VirtualShots shots = new VirtualShots();

    GunProfile(Loadout guns, Recording recording) {
        new Replayer(guns).replay(recording, this);
    }

    VirtualShots shots() {
        return shots;
    }

    @Override
    public void scored(World world, Visit visit, List<String> guns, double[] angles) {
        shots.scored(world, visit, guns, angles);
        rated++;
        count(visits, visit.guessFactor());
        for (int gun = 0; gun < angles.length; gun++) {
            int[] bins = aims.computeIfAbsent(guns.get(gun), name -> new int[BINS]);
            count(bins, visit.wave().guessFactorOf(angles[gun]));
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
}
