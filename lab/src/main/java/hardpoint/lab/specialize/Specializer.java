package hardpoint.lab.specialize;

import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Runner;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Searches for one opponent's variant. Each stage may run until a share of that opponent's time is spent. */
final class Specializer {
    /** The rest is left for confirming. */
    private static final double SEARCH_UNTIL = 0.68;

    private static final Logger LOG = LoggerFactory.getLogger(Specializer.class);
    private static final String LOADOUTS = "loadouts";
    private static final String DIAGNOSIS = "finding where the points go";
    private static final String LEARNING = "recording and replaying";
    private static final double LOADOUTS_UNTIL = 0.12;
    private static final double PARTS_UNTIL = 0.5;
    private static final int LOADOUT_BATTLES = 8;
    private static final int PART_BATTLES = 3;
    private static final int MAX_TRIALS = 1000;

    private final VariantBuilder builder;
    private final Runner runner;
    private final String opponent;
    private final Path folder;
    private final Checkpoint checkpoint;
    private final BudgetedBattles battles;
    private final int confirmingBattles;

    /** @param confirmingBattles the search stops early to leave time for this many */
    Specializer(
            VariantBuilder builder,
            Runner runner,
            Schedule.Pairing pairing,
            Duration length,
            int confirmingBattles,
            Ticker ticker) {
        this.builder = builder;
        this.runner = runner;
        this.confirmingBattles = confirmingBattles;
        opponent = pairing.label();
        folder = builder.workFolder(pairing, runner);
        checkpoint = Checkpoint.read(folder.resolve(Checkpoint.FILE));
        battles = new BudgetedBattles(runner, pairing, length, checkpoint.clock(), ticker, this::save);
    }

    /** The seconds of this run and the earlier ones. */
    double spent() {
        return checkpoint.clock().spent;
    }

    /** Empty if the base or a candidate failed. The cause has been logged. */
    Optional<VariantResult> run() {
        try {
            return Optional.of(search());
        } catch (PartFailure failure) {
            LOG.error("{}: {}", opponent, failure.getMessage());
            return Optional.empty();
        }
    }

    private VariantResult search() {
        // Fails now, rather than after the first battles, if the folder cannot be written.
        save();
        VariantDraft base = new VariantDraft(builder, opponent, List.of());
        VariantDraft start = base.with(stage(
                builder.pool == PartPool.OWN ? "timing a battle" : "trying whole loadouts",
                () -> new CandidateScreening(LOADOUTS, builder.otherLoadouts(opponent), checkpoint, base)
                        .run(battles, LOADOUTS_UNTIL, LOADOUT_BATTLES)
                        .winner()));
        RecordingStages recordings = new RecordingStages(start, folder, battles, checkpoint.trials()::add);
        if (recordings.canRecordMore()) {
            checkpoint.stages().keySet().removeAll(List.of(DIAGNOSIS, LEARNING));
        }
        List<LoadoutChange> suspected = stage(DIAGNOSIS, recordings::suspected);
        List<LoadoutChange> learned = stage(LEARNING, recordings::learned);
        List<LoadoutChange> parts = screenParts(start, suspected);
        List<Loadout> loadouts = Stream.concat(Stream.of(start), parts.stream().map(part -> start.with(List.of(part))))
                .map(VariantDraft::parts)
                .toList();
        Map<String, LoadoutChange> byLabel = new LinkedHashMap<>();
        Iterables.concat(suspected, parts, learned, CandidateChanges.settings(loadouts))
                .forEach(change -> byLabel.putIfAbsent(change.label(), change));
        ThompsonSearch search = combine(start, List.copyOf(byLabel.values()));
        if (battles.failures() >= BudgetedBattles.MAX_FAILURES) {
            LOG.warn("{}: the search ends here, since {} battles did not count", opponent, battles.failures());
        } else if (!hasBattlesToSpare()) {
            LOG.info("{}: the search ends here, to leave time for {} confirming battles", opponent, confirmingBattles);
        }
        List<LoadoutChange> winners = search.winners();
        List<LoadoutChange> favoured = start.with(winners).changes();
        List<String> labels = LoadoutChange.labels(favoured);
        LOG.info(
                "{}: after {} battles, the search favours {}",
                opponent,
                checkpoint.trials().size(),
                labels.isEmpty() ? "the base" : labels);
        Map<String, Object> table = trimmed(LoadoutChange.table(favoured));
        if (!table.isEmpty() && !checkpoint.trials().isEmpty()) {
            // The first estimate stays, since another would make another robot, which has no confirming battles yet.
            List<Double> expected = checkpoint.sharesOf("expected of " + labels);
            expected.addAll(expected.isEmpty() ? List.of(Math.floor(search.share(winners))) : List.of());
            table.put("expect", expected.get(0));
        }
        save();
        Map<String, Double> gains = new LinkedHashMap<>();
        CandidateScreening screened = new CandidateScreening(LOADOUTS, start.changes(), checkpoint, base);
        start.changes().forEach(loadout -> gains.put(loadout.label(), screened.gain(List.of(loadout))));
        gains.putAll(search.gains(winners));
        return new VariantResult(opponent, table, table.isEmpty() ? Map.of() : gains);
    }

    private List<LoadoutChange> stage(String name, Supplier<List<LoadoutChange>> work) {
        List<LoadoutChange> changes = checkpoint.stages().get(name);
        if (changes == null) {
            LOG.info("{}: {}", opponent, name);
            changes = work.get();
            // A stage that was cut short for lack of time, or by failures, is tried again by a later run.
            if (battles.until(SEARCH_UNTIL) > 0 && battles.failures() == 0) {
                checkpoint.stages().put(name, changes);
            }
            save();
        }
        return changes;
    }

    /**
     * Suspected changes go straight to the search, since short battles overrate what a tactic costs at the start. The
     * notes have each change's shares, so a later run with more time adds only the battles that are missing.
     */
    private List<LoadoutChange> screenParts(VariantDraft start, List<LoadoutChange> suspected) {
        LOG.info("{}: trying other parts", opponent);
        List<LoadoutChange> others = CandidateChanges.parts(start.parts(), builder.pool).stream()
                .filter(change -> !LoadoutChange.labels(suspected).contains(change.label()))
                .toList();
        return new CandidateScreening("parts", others, checkpoint, start)
                .run(battles, hasBattlesToSpare() ? PARTS_UNTIL : 0, PART_BATTLES)
                .survivors();
    }

    private ThompsonSearch combine(VariantDraft start, List<LoadoutChange> changes) {
        LOG.info("{}: searching among {} changes", opponent, changes.size());
        ThompsonSearch search = new ThompsonSearch(changes);
        checkpoint.trials().forEach(search::add);
        RandomGenerator random = new SplittableRandom(
                runner.seedOf(builder.baseRobot().robot()) + checkpoint.trials().size());
        battles.play(SEARCH_UNTIL, battles.rounds(), () -> {
            if (checkpoint.trials().size() >= MAX_TRIALS || changes.isEmpty() || !hasBattlesToSpare()) {
                return Optional.empty();
            }
            List<LoadoutChange> drawn = search.draw(random);
            return Optional.of(new BudgetedBattles.Entry(start.with(drawn).robot(), share -> {
                Checkpoint.Trial trial = new Checkpoint.Trial(LoadoutChange.labels(drawn), share);
                checkpoint.trials().add(trial);
                search.add(trial);
            }));
        });
        return search;
    }

    private boolean hasBattlesToSpare() {
        return battles.battlesLeft() > confirmingBattles;
    }

    /** Without the settings of parts that it does not use. */
    private Map<String, Object> trimmed(Map<String, Object> table) {
        if (table.remove("settings") instanceof Map<?, ?> all) {
            Map<Object, Object> used = new LinkedHashMap<>(all);
            used.keySet()
                    .retainAll(builder.variant(opponent, table).against(opponent).parts().stream()
                            .map(PartPlan::name)
                            .toList());
            if (!used.isEmpty()) {
                table.put("settings", used);
            }
        }
        return table;
    }

    private void save() {
        checkpoint.write(folder.resolve(Checkpoint.FILE), battles.spent());
    }
}
