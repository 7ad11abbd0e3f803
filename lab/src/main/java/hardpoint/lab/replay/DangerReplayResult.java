package hardpoint.lab.replay;

import com.google.common.collect.Maps;
import hardpoint.api.Span;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Interval;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How well a movement predicted the enemy's bullets, in bits per bullet. 0 is no better than a uniform guess. Each bit
 * doubles the probability that it gave to the angles within a robot's width of the real bullet.
 *
 * @param bits the mean over battles
 */
public record DangerReplayResult(int battles, int bullets, Interval bits, Map<String, Double> opponents) {
    private static final double LEAST_CHANCE = 1e-3;

    private record ReplayedBattle(RecordedOpponent opponent, DoubleSummaryStatistics bits) {}

    public static DangerReplayResult of(Loadout loadout, List<Path> files, Tasks tasks) {
        if (LoadoutTable.all(loadout.plan()).stream()
                .noneMatch(table -> DangerReplay.suits(table, loadout.catalog()))) {
            throw new UserError("the loadout's movement predicts no bullets; wave-surfing does");
        }
        PluginLoader plugins = new PluginLoader(loadout);
        List<ReplayedBattle> battles =
                Recording.readDistinct(files, tasks, (file, recording) -> replay(loadout, plugins, recording)).stream()
                        .filter(battle -> battle.bits.getCount() > 0)
                        .toList();
        if (battles.isEmpty()) {
            throw new UserError(
                    "in these recordings, no enemy fired while a movement that predicts bullets would drive");
        }
        BattleMeans means =
                BattleMeans.of(battles, ReplayedBattle::opponent, battle -> battle.bits.getAverage(), Bounds.NONE);
        int bullets = battles.stream()
                .mapToInt(battle -> (int) battle.bits.getCount())
                .sum();
        return new DangerReplayResult(
                battles.size(),
                bullets,
                means.overall(),
                new TreeMap<>(Maps.transformValues(means.opponents(), Interval::mean)));
    }

    private static ReplayedBattle replay(Loadout loadout, PluginLoader plugins, Recording recording) {
        DoubleSummaryStatistics bits = new DoubleSummaryStatistics();
        Opposition.of(recording).tables(loadout.plan()).stream()
                .filter(table -> DangerReplay.suits(table, loadout.catalog()))
                .findFirst()
                .ifPresent(table -> DangerReplay.run(
                        table,
                        plugins.newBattle(),
                        recording,
                        (wave, truth, chance) -> bits.accept(bits(truth, chance))));
        return new ReplayedBattle(RecordedOpponent.of(recording), bits);
    }

    private static double bits(Span truth, double chance) {
        return Math.log(Math.max(chance, LEAST_CHANCE) / Math.min(1, truth.width() / 2)) / Math.log(2);
    }
}
