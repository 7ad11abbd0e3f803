package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.Tasks;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.Wiring;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * How well a movement foresaw the enemy's bullets, in bits a bullet: 0 is no better than blind, and each bit doubles
 * the belief that it had put within a robot's width of the true bullet.
 *
 * @param bits the mean over battles
 */
public record DangerReplayResult(int battles, int bullets, Interval bits, Map<String, Double> opponents) {
    private static final double LEAST_CHANCE = 1e-3;

    private record Take(String opponent, DoubleSummaryStatistics bits) {}

    public static DangerReplayResult of(Loadout loadout, List<Path> files, Tasks tasks) {
        Supplier<Wiring> wiring = new GeneratedWiring(loadout.extensions()).load();
        List<Take> takes = tasks
                .map(files, file -> {
                    Recording recording = Recording.read(file);
                    Take take = new Take(recording.opponent(), new DoubleSummaryStatistics());
                    DangerReplay.run(
                            loadout,
                            wiring.get(),
                            recording,
                            (wave, truth, chance) -> take.bits.accept(
                                    Math.log(Math.max(chance, LEAST_CHANCE) / Math.min(1, truth.width() / 2))
                                            / Math.log(2)));
                    return take;
                })
                .stream()
                .filter(take -> take.bits.getCount() > 0)
                .toList();
        if (takes.isEmpty()) {
            throw new UserError("no enemy fired at a moving robot in these recordings");
        }
        return new DangerReplayResult(
                takes.size(),
                takes.stream().mapToInt(take -> (int) take.bits.getCount()).sum(),
                Estimate.of(takes.stream()
                                .mapToDouble(take -> take.bits.getAverage())
                                .toArray())
                        .interval(),
                takes.stream()
                        .collect(Collectors.groupingBy(
                                Take::opponent,
                                TreeMap::new,
                                Collectors.averagingDouble(take -> take.bits.getAverage()))));
    }
}
