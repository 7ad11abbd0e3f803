package hardpoint.lab.specialize;

import com.google.common.base.Ticker;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Progress;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.GainConfirmation;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds and confirms one opponent's variant. Each stage may run until a share of the budget is spent. */
public final class Specializer {
    private static final Logger LOG = LoggerFactory.getLogger(Specializer.class);

    private static final String LOADOUTS = "loadouts";
    private static final String DIAGNOSIS = "finding where the points go";
    private static final String LEARNING = "recording and replaying";

    private static final double LOADOUTS_UNTIL = 0.12;
    private static final double PARTS_UNTIL = 0.5;
    private static final double SEARCH_UNTIL = 0.68;
    private static final double CONFIRMATION_UNTIL = 0.97;

    private static final int LOADOUT_BATTLES = 8;
    private static final int PART_BATTLES = 3;
    /** To measure the base by, if the search ends at it. */
    static final int BASE_BATTLES = 4;
    /** The search stops early to leave time for this many battles. */
    private static final int LEAST_CONFIRMING_BATTLES = 12;

    private static final int MAX_TRIALS = 1000;
    /** With this many battles of the variant, a gain that is decided is also measured well. */
    private static final int ENOUGH_CONFIRMING_BATTLES = 100;

    private static final int MAX_CONFIRMING_BATTLES = 1500;

    /**
     * All that a run takes from outside: battles, the time, and the seed of its own random choices.
     *
     * @param strict whether a variant must be confirmed to be kept, and not only likely to gain
     */
    public record Environment(BattleSource battles, Ticker ticker, long seed, boolean strict) {}

    private final VariantBuilder builder;
    private final Environment environment;
    private final String opponent;
    private final Robot baseRobot;
    private final Path folder;
    private final Checkpoint checkpoint;
    private final Budget budget;
    private final TimedBattleRunner runner;
    private final Progress progress;

    private Specializer(
            VariantBuilder builder,
            Environment environment,
            Schedule.Pairing pairing,
            Duration length,
            Progress progress) {
        this.builder = builder;
        this.environment = environment;
        this.progress = progress;
        opponent = pairing.label();
        baseRobot = builder.robot(builder.base);
        folder = builder.workFolder(baseRobot, pairing, environment.battles);
        checkpoint = Checkpoint.read(folder.resolve(Checkpoint.FILE));
        budget = new Budget(length, checkpoint.clock().spent, environment.ticker);
        runner = new TimedBattleRunner(environment.battles, pairing, budget, checkpoint.clock(), this::save);
    }

    public static VariantResult run(
            VariantBuilder builder, Environment environment, Schedule.Pairing pairing, Duration length) {
        try (Progress progress = new Progress("seconds", (int) length.toSeconds())) {
            return new Specializer(builder, environment, pairing, length, progress).run();
        } catch (PartFailure inReplay) {
            LOG.error("{}: {}", pairing.label(), inReplay.getMessage());
            return VariantResult.noVerdict(pairing.label());
        } catch (TimedBattleRunner.OwnRobotFailed inBattle) {
            return VariantResult.noVerdict(pairing.label());
        }
    }

    private VariantResult run() {
        // Fails now, rather than after the first battles, if the folder cannot be written.
        save();
        VariantDraft base = new VariantDraft(builder, opponent, List.of());
        VariantDraft start = base.with(stage(
                builder.pool == PartPool.OWN ? "timing a battle" : "trying whole loadouts",
                () -> new CandidateScreening(LOADOUTS, builder.otherLoadouts(opponent), checkpoint, base)
                        .run(runner, LOADOUTS_UNTIL, LOADOUT_BATTLES)
                        .winner()));
        RecordingStages recordings = new RecordingStages(start, folder, runner, checkpoint.trials()::add);
        if (recordings.canRecordMore()) {
            checkpoint.stages().keySet().removeAll(List.of(DIAGNOSIS, LEARNING));
        }
        List<LoadoutChange> suspected = stage(DIAGNOSIS, recordings::suspected);
        List<LoadoutChange> learned = stage(LEARNING, () -> recordings.learned(budget));
        List<LoadoutChange> parts = stage("trying other parts", () -> screenParts(start, suspected));
        List<Loadout> loadouts = Stream.concat(Stream.of(start), parts.stream().map(part -> start.with(List.of(part))))
                .map(VariantDraft::parts)
                .toList();
        ThompsonSearch search = search(
                start,
                List.copyOf(Stream.of(suspected, parts, learned, CandidateChanges.settings(loadouts))
                        .flatMap(List::stream)
                        .collect(Collectors.toMap(
                                LoadoutChange::label, Function.identity(), (first, later) -> first, LinkedHashMap::new))
                        .values()));
        List<LoadoutChange> winners = search.winners();
        List<LoadoutChange> favoured = start.with(winners).changes();
        LOG.info(
                "{}: after {} battles, the search favours {}",
                opponent,
                checkpoint.trials().size(),
                favoured.stream().map(LoadoutChange::label).toList());
        Map<String, Object> table = trimmed(LoadoutChange.table(favoured));
        if (!table.isEmpty() && !checkpoint.trials().isEmpty()) {
            table.put("expect", Math.floor(search.share(winners)));
        }
        Map<String, Double> gains = new LinkedHashMap<>();
        start.changes()
                .forEach(loadout -> gains.put(loadout.label(), CandidateScreening.gain(LOADOUTS, loadout, checkpoint)));
        gains.putAll(search.gains(winners));
        return confirm(table, gains);
    }

    private List<LoadoutChange> stage(String name, Supplier<List<LoadoutChange>> work) {
        List<LoadoutChange> changes = checkpoint.stages().get(name);
        if (changes == null) {
            LOG.info("{}: {}", opponent, name);
            changes = work.get();
            // A stage that was cut short for lack of time, or by failures, is tried again by a later run.
            if (budget.until(SEARCH_UNTIL) > 0 && !runner.hadFailures()) {
                checkpoint.stages().put(name, changes);
            }
            save();
        }
        return changes;
    }

    /** Suspected changes go straight to the search, since short battles overrate what a tactic costs at the start. */
    private List<LoadoutChange> screenParts(VariantDraft start, List<LoadoutChange> suspected) {
        List<String> labels = suspected.stream().map(LoadoutChange::label).toList();
        List<LoadoutChange> others = CandidateChanges.parts(start.parts(), builder.pool).stream()
                .filter(change -> !labels.contains(change.label()))
                .toList();
        return new CandidateScreening("parts", others, checkpoint, start)
                .run(runner, hasBattlesToSpare() ? PARTS_UNTIL : 0, PART_BATTLES)
                .survivors();
    }

    private ThompsonSearch search(VariantDraft start, List<LoadoutChange> changes) {
        LOG.info("{}: searching among {} changes", opponent, changes.size());
        ThompsonSearch search = new ThompsonSearch(changes);
        checkpoint.trials().forEach(search::add);
        RandomGenerator random =
                new SplittableRandom(environment.seed + checkpoint.trials().size());
        runner.play(SEARCH_UNTIL, runner.rounds(), () -> {
            if (checkpoint.trials().size() >= MAX_TRIALS || changes.isEmpty() || !hasBattlesToSpare()) {
                return Optional.empty();
            }
            List<LoadoutChange> drawn = search.draw(random);
            return Optional.of(new TimedBattleRunner.Entry(start.with(drawn).robot(), share -> {
                if (!Double.isNaN(share)) {
                    Checkpoint.Trial trial = new Checkpoint.Trial(
                            drawn.stream().map(LoadoutChange::label).toList(), share);
                    checkpoint.trials().add(trial);
                    search.add(trial);
                }
            }));
        });
        return search;
    }

    private boolean hasBattlesToSpare() {
        return runner.battlesUntil(CONFIRMATION_UNTIL) > LEAST_CONFIRMING_BATTLES;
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

    /** Battles of earlier runs count too, since the test holds however often it is looked at. */
    private VariantResult confirm(Map<String, Object> table, Map<String, Double> gains) {
        LOG.info("{}: confirming on fresh battles", opponent);
        Candidate base = new Candidate(() -> baseRobot, checkpoint.confirmationShares(baseRobot.key()));
        VariantResult.Confirmation confirmation;
        if (table.isEmpty()) {
            confirmation = new VariantResult.Confirmation(new GainConfirmation(1, List.of(), base.shares));
            runner.play(CONFIRMATION_UNTIL, runner.rounds(), () -> Candidate.next(List.of(base), BASE_BATTLES));
        } else {
            confirmation = playAgainst(base, table);
        }
        save();
        Optional<Interval> after = confirmation
                .after()
                .filter(share -> confirmation.isConfirmed()
                        || (!environment.strict && confirmation.test().isLikely()));
        after.ifPresent(share -> table.merge(
                "expect", Math.floor(share.mean()), (searched, fresh) -> Math.min((Double) searched, (Double) fresh)));
        return new VariantResult(
                opponent,
                after.isPresent() ? table : Map.of(),
                after.isPresent() ? gains : Map.of(),
                Optional.of(confirmation),
                runner.hadFailures());
    }

    private VariantResult.Confirmation playAgainst(Candidate base, Map<String, Object> table) {
        Robot robot = builder.robot(builder.variant(opponent, table));
        Candidate variant = new Candidate(() -> robot, checkpoint.confirmationShares(robot.key()));
        GainConfirmation test =
                new GainConfirmation(checkpoint.attemptOf(robot.key(), baseRobot.key()), variant.shares, base.shares);
        VariantResult.Confirmation confirmation = new VariantResult.Confirmation(test);
        runner.play(CONFIRMATION_UNTIL, runner.rounds(), () -> {
            int started = variant.started();
            return started >= MAX_CONFIRMING_BATTLES
                            || (started >= ENOUGH_CONFIRMING_BATTLES && confirmation.isDecided())
                    ? Optional.empty()
                    : Optional.of((test.isVariantsTurn(variant.started(), base.started()) ? variant : base).start());
        });
        return confirmation;
    }

    private void save() {
        checkpoint.write(folder.resolve(Checkpoint.FILE), budget.spent());
        progress.stepTo((long) budget.spent());
    }
}
