package hardpoint.lab.specialize;

import hardpoint.api.Gun;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.LoadoutTable;
import hardpoint.lab.replay.ReplayResult;
import hardpoint.lab.tune.FittedWeights;
import hardpoint.lab.tune.RecordedBattle;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.lab.tune.TunedPart;
import hardpoint.lab.tune.Tuner;
import hardpoint.lab.tune.TuningResult;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * What recordings can suggest: a better gun and its settings, and feature weights. A recorded enemy cannot
 * react, so battles may still overrule each suggestion.
 */
record OfflineTuner(Loadout start, PartPool pool, List<Path> recordings, Tasks tasks, DoubleSupplier secondsLeft) {
    private static final int FIT_STEPS = 60;
    private static final int MAX_CANDIDATES = 60;
    private static final int MAX_GUNS = 32;

    /**
     * What was found.
     *
     * @param ofMovement the change, if any, that fits the movement's danger models; it is among the changes too
     * @param learner the loadout whose memory to train: with that change, and with the best gun among its guns
     */
    record Findings(List<LoadoutChange> changes, List<LoadoutChange> ofMovement, Loadout learner) {}

    /** Does the most promising work first, and stops when its time is up. */
    Findings run(Diagnosis diagnosis) {
        List<LoadoutChange> changes = new ArrayList<>();
        List<String> guns = new ArrayList<>(
                start.plan().base().guns().stream().map(PartPlan::name).toList());
        Optional<String> best = attempt("ranking the guns", () -> bestGun(guns));
        best.filter(gun -> !guns.contains(gun)).ifPresent(gun -> {
            guns.add(gun);
            changes.add(LoadoutChange.ofPart("guns", List.of(gun)));
        });
        Loadout withBestGun = start.with(Map.of("guns", guns));
        List<LoadoutChange> ofMovement = new ArrayList<>();
        Optional<PartPlan> movement = start.plan().base().movement();
        if (movement.isPresent()
                && diagnosis.find(Cause.Kind.PREDICTABLE_MOVEMENT).isPresent()) {
            List<PartPlan> models = movement.get()
                    .withInner()
                    .skip(1)
                    .filter(part -> FittedWeights.isPossible(withBestGun, part))
                    .toList();
            improve(withBestGun, models, movement.get().name()).ifPresent(ofMovement::add);
        }
        changes.addAll(ofMovement);
        best.flatMap(gun -> improve(
                        withBestGun,
                        LoadoutTable.withMembers(withBestGun.part(gun), withBestGun.catalog())
                                .filter(part -> part.name().equals(gun) || FittedWeights.isPossible(withBestGun, part))
                                .sorted(Comparator.comparing(part -> part.name().equals(gun)))
                                .toList(),
                        gun))
                .ifPresent(changes::add);
        return new Findings(changes, ofMovement, withBestGun.with(LoadoutChange.table(ofMovement)));
    }

    private String bestGun(List<String> present) {
        List<String> all = Stream.concat(
                        present.stream(),
                        pool.others(start, Gun.class, start.plan().base().guns()))
                .distinct()
                .limit(MAX_GUNS)
                .toList();
        if (all.size() == 1) {
            return all.get(0);
        }
        ReplayResult result = ReplayResult.of(new GunReplay(start.with(Map.of("guns", all))), recordings, tasks);
        return Collections.max(
                        result.guns(),
                        Comparator.comparingDouble(gun -> gun.hitRate().mean()))
                .gun();
    }

    /** All that it finds for some parts, as one change. */
    private Optional<LoadoutChange> improve(Loadout loadout, List<PartPlan> parts, String owner) {
        List<Map<String, Object>> found = new ArrayList<>();
        for (PartPlan part : parts) {
            attempt("improving " + part.name(), () -> improve(loadout, part))
                    .flatMap(result -> result.filter(TuningResult::looksBetter))
                    .ifPresent(result -> found.add(result.changes()));
        }
        String label = owner + " by replay";
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(new LoadoutChange(label, label, LoadoutChange.Kind.LIKELY, Loadout.merge(found)));
    }

    private Optional<TuningResult> improve(Loadout loadout, PartPlan part) {
        List<RecordedBattle> battles = RecordedBattle.distinct(recordings, tasks);
        if (FittedWeights.isPossible(loadout, part)) {
            return Optional.of(FittedWeights.of(loadout, part.name(), battles, FIT_STEPS, tasks));
        }
        if (new SearchSpace(loadout, part).isEmpty()) {
            return Optional.empty();
        }
        TunedPart gun = TunedPart.of(loadout, part.name(), RecordedBattle.oppositions(battles));
        ReplayObjective objective = new ReplayObjective(gun, battles, tasks);
        double before = secondsLeft.getAsDouble();
        objective.score(loadout);
        double left = secondsLeft.getAsDouble();
        int candidates = (int) Math.min(MAX_CANDIDATES, left / 2 / (before - left));
        return candidates < 2 ? Optional.empty() : Optional.of(Tuner.tune(gun, objective, candidates, 1));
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
