package hardpoint.lab.specialize;

import hardpoint.api.Gun;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.CachedGunWaves;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.replay.Replayer;
import hardpoint.lab.tune.CmaEsSearch;
import hardpoint.lab.tune.FittedWeights;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * What recordings can suggest: memory, a better gun and its settings, and feature weights. A recorded enemy cannot
 * react, so battles may still overrule each suggestion.
 */
final class OfflineTuner {
    private static final int FIT_STEPS = 60;
    private static final int MAX_CANDIDATES = 60;
    private static final int MAX_GUNS = 32;

    private final Loadout start;
    private final List<Path> recordings;
    private final Tasks tasks;
    private final java.util.function.DoubleSupplier secondsLeft;
    private final List<LoadoutChange> changes = new ArrayList<>();

    OfflineTuner(Loadout start, List<Path> recordings, Tasks tasks, java.util.function.DoubleSupplier secondsLeft) {
        this.start = start;
        this.recordings = recordings;
        this.tasks = tasks;
        this.secondsLeft = secondsLeft;
    }

    /** Does the most promising work first, and stops when its time is up. */
    List<LoadoutChange> changes(Path folder) {
        List<String> guns = new ArrayList<>(
                start.plan().base().guns().stream().map(PartPlan::name).toList());
        Optional<String> best = attempt("ranking the guns", () -> bestGun(guns));
        best.filter(gun -> !guns.contains(gun)).ifPresent(gun -> {
            guns.add(gun);
            changes.add(LoadoutChange.ofPart("guns", List.of(gun)));
        });
        Loadout armed = start.with(Map.of("guns", guns));
        train(armed, folder);
        best.ifPresent(gun -> improve(armed, List.of(armed.part(gun)), gun));
        start.plan()
                .base()
                .movement()
                .ifPresent(movement -> improve(
                        armed,
                        movement.withInner()
                                .skip(1)
                                .filter(part -> FittedWeights.isPossible(armed, part))
                                .toList(),
                        movement.name()));
        return changes;
    }

    private String bestGun(List<String> mounted) {
        List<String> all = Stream.concat(
                        mounted.stream(),
                        CandidateChanges.others(
                                start, Gun.class, start.plan().base().guns()))
                .distinct()
                .limit(MAX_GUNS)
                .toList();
        return Collections.max(
                        ReplayResult.of(new Replayer(start.with(Map.of("guns", all))), recordings, tasks)
                                .guns(),
                        Comparator.comparingDouble(gun -> gun.hitRate().mean()))
                .gun();
    }

    private void train(Loadout armed, Path folder) {
        Optional<OpponentMemory> memory = Optional.empty();
        for (int index = 0; index < recordings.size() && secondsLeft.getAsDouble() > 0; index++) {
            memory = MemoryTrainer.study(armed, Recording.read(recordings.get(index)), memory);
        }
        Predicate<PartMemory> ofGun = partMemory ->
                partMemory.suits(PartSetPlan.ofGuns(armed.plan().base().guns(), 0));
        memory.ifPresent(all -> {
            OpponentMemory guns = all.only(ofGun);
            OpponentMemory others = all.only(ofGun.negate());
            offer(all, "all", folder);
            if (!guns.partMemories().isEmpty() && !others.partMemories().isEmpty()) {
                offer(guns, "guns", folder);
                offer(others, "others", folder);
            }
        });
    }

    private void offer(OpponentMemory memory, String parts, Path folder) {
        Path file = folder.resolve(parts + OpponentMemory.ENDING);
        UserFiles.write(file, out -> out.write(memory.toBytes()));
        changes.add(new LoadoutChange(
                "memory", "memory of " + parts, LoadoutChange.Kind.LEARNED, Map.of("memory", file.toString())));
    }

    private void improve(Loadout loadout, List<PartPlan> parts, String owner) {
        Map<String, Object> settings = new LinkedHashMap<>();
        for (PartPlan part : parts) {
            attempt(
                            "improving " + part.name(),
                            () -> FittedWeights.isPossible(loadout, part) ? fit(loadout, part) : tune(loadout, part))
                    .filter(found -> !found.isEmpty())
                    .ifPresent(found -> settings.put(part.name(), found));
        }
        if (!settings.isEmpty()) {
            changes.add(new LoadoutChange(
                    owner + " by replay",
                    owner + " by replay",
                    LoadoutChange.Kind.LEARNED,
                    Map.of("settings", settings)));
        }
    }

    private Map<String, Object> fit(Loadout loadout, PartPlan part) {
        FittedWeights fitted = FittedWeights.of(loadout, part.name(), recordings, FIT_STEPS, tasks);
        return fitted.gain().mean() > 0 ? fitted.settings() : Map.of();
    }

    private Map<String, Object> tune(Loadout loadout, PartPlan gun) {
        ExtensionInfo extension = loadout.catalog().get(gun.id());
        SearchSpace space = new SearchSpace(extension, gun);
        if (space.isEmpty() || !CachedGunWaves.suits(extension.type())) {
            return Map.of();
        }
        ReplayObjective judge = new ReplayObjective(loadout, gun.name(), recordings, tasks);
        double before = secondsLeft.getAsDouble();
        judge.score(loadout);
        double left = secondsLeft.getAsDouble();
        int candidates = (int) Math.min(MAX_CANDIDATES, left / 2 / (before - left));
        if (candidates < 2) {
            return Map.of();
        }
        Function<double[], Loadout> candidate =
                point -> loadout.with(Map.of("settings", Map.of(gun.name(), space.settings(point))));
        double[] best =
                CmaEsSearch.maximise(point -> judge.score(candidate.apply(point)), space.start(), candidates, 1);
        return judge.confirm(candidate.apply(best), loadout).mean() > 0 ? space.settings(best) : Map.of();
    }

    /** Recordings may hold nothing to learn from, as when a shield did all the work. That ends only this step. */
    private <T> Optional<T> attempt(String name, Supplier<T> step) {
        try {
            return secondsLeft.getAsDouble() > 0 ? Optional.of(step.get()) : Optional.empty();
        } catch (UserError unfit) {
            LoggerFactory.getLogger(OfflineTuner.class).info("  left out {}: {}", name, unfit.getMessage());
            return Optional.empty();
        }
    }
}
