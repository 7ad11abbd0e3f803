package hardpoint.lab.specialize;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.replay.Recorder;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Matchup;
import hardpoint.plan.PartPlan;
import java.nio.file.Files;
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

/** Finds and confirms one opponent's variant. Each stage may run until a share of the budget is spent. */
public final class Specializer {
    private static final Logger LOG = LoggerFactory.getLogger(Specializer.class);

    private static final double LOADOUTS_UNTIL = 0.12;
    private static final double RECORDING_UNTIL = 0.2;
    private static final double HOMEWORK_UNTIL = 0.36;
    private static final double HEATS_UNTIL = 0.41;
    private static final double RACE_UNTIL = 0.58;
    private static final double PROOF_UNTIL = 0.97;

    private static final int LOADOUT_BATTLES = 8;
    private static final int PART_BATTLES = 3;
    private static final int RECORDINGS = 4;
    private static final int MAX_TRIALS = 1000;
    private static final int MAX_PROOFS = 100;

    private final VariantBuilder bench;
    private final WorkerPool pool;
    private final Schedule.Pairing pairing;
    private final String opponent;
    private final Robot baseRobot;
    private final Path folder;
    private final Checkpoint notes;
    private final Budget budget;
    private final TimedBattleRunner ring;
    private final Progress progress;

    private Specializer(
            VariantBuilder bench, WorkerPool pool, Schedule.Pairing pairing, Duration length, Progress progress) {
        this.bench = bench;
        this.pool = pool;
        this.pairing = pairing;
        this.progress = progress;
        opponent = pairing.label();
        baseRobot = bench.robot(bench.base);
        folder = bench.folder
                .resolve("work")
                .resolve(Matchup.of(baseRobot, pairing, pool.engine().key(), false)
                        .fileStem());
        notes = Checkpoint.read(folder.resolve("notes.json"));
        budget = new Budget(length, notes.clock().spent);
        ring = new TimedBattleRunner(pool, pairing, budget, notes.clock(), this::save);
    }

    public static VariantResult run(VariantBuilder bench, WorkerPool pool, Schedule.Pairing pairing, Duration length) {
        try (Progress progress = new Progress("seconds", (int) length.toSeconds())) {
            return new Specializer(bench, pool, pairing, length, progress).run();
        }
    }

    private VariantResult run() {
        // Fails now, rather than after the first battles, if the folder cannot be written.
        save();
        List<LoadoutChange> start = stage(
                "trying whole loadouts",
                () -> new CandidateScreening("loadouts", bench.otherLoadouts(opponent), notes, this::robot)
                        .run(ring, LOADOUTS_UNTIL, LOADOUT_BATTLES)
                        .winner());
        List<LoadoutChange> learned = stage("recording and replaying", () -> homework(rig(start)));
        List<LoadoutChange> parts = stage(
                "trying other parts",
                () -> new CandidateScreening(
                                "parts",
                                CandidateChanges.parts(rig(start)),
                                notes,
                                changes -> robot(join(start, changes)))
                        .run(ring, HEATS_UNTIL, PART_BATTLES)
                        .survivors());
        List<Loadout> rigs = Stream.concat(Stream.of(start), parts.stream().map(part -> join(start, List.of(part))))
                .map(this::rig)
                .toList();
        ThompsonSearch race = race(
                start,
                Stream.of(parts, learned, CandidateChanges.settings(rigs))
                        .flatMap(List::stream)
                        .toList());
        List<LoadoutChange> winners = race.winners();
        List<LoadoutChange> favoured = join(start, winners);
        LOG.info(
                "{}: after {} battles, the race favours {}",
                opponent,
                notes.trials().size(),
                favoured.stream().map(LoadoutChange::label).toList());
        Map<String, Object> table = trimmed(LoadoutChange.table(favoured));
        if (!table.isEmpty()) {
            table.put("expect", notes.trials().isEmpty() ? 0.0 : Math.floor(race.share(winners)));
        }
        return prove(table);
    }

    private List<LoadoutChange> stage(String name, Supplier<List<LoadoutChange>> work) {
        List<LoadoutChange> changes = notes.stages().get(name);
        if (changes == null) {
            LOG.info("{}: {}", opponent, name);
            changes = work.get();
            // A stage that was cut short for lack of time, or by failures, is tried again by a later run.
            if (budget.until(RACE_UNTIL) > 0 && !ring.hadFailures()) {
                notes.stages().put(name, changes);
            }
            save();
        }
        return changes;
    }

    private List<LoadoutChange> homework(Loadout start) {
        Path tapes = folder.resolve("recordings");
        int count = Math.min(RECORDINGS, ring.battlesUntil(RECORDING_UNTIL));
        if (count > 0) {
            Recorder.record(
                    pool,
                    start,
                    new Schedule(opponent, Scoring.PERCENT_SCORE, List.of(pairing)),
                    count,
                    tapes,
                    bench.temp);
        }
        List<Path> files = Files.isDirectory(tapes) ? UserFiles.list(tapes, Recording.ENDING) : List.of();
        try (Tasks tasks = new Tasks(pool.workers())) {
            return files.isEmpty()
                    ? List.of()
                    : new OfflineTuner(start, files, tasks, () -> budget.until(HOMEWORK_UNTIL)).changes(folder);
        }
    }

    private ThompsonSearch race(List<LoadoutChange> start, List<LoadoutChange> changes) {
        LOG.info("{}: racing {} changes", opponent, changes.size());
        ThompsonSearch race = new ThompsonSearch(changes);
        notes.trials().forEach(race::add);
        RandomGenerator random = new SplittableRandom();
        ring.play(RACE_UNTIL, ring.rounds(), () -> {
            if (notes.trials().size() >= MAX_TRIALS || changes.isEmpty()) {
                return Optional.empty();
            }
            List<LoadoutChange> drawn = race.draw(random);
            return Optional.of(new TimedBattleRunner.Entry(robot(join(start, drawn)), share -> {
                Checkpoint.Trial trial = new Checkpoint.Trial(
                        drawn.stream().map(LoadoutChange::label).toList(), share);
                notes.trials().add(trial);
                race.add(trial);
            }));
        });
        return race;
    }

    /** Without the settings of parts that it does not mount. */
    private Map<String, Object> trimmed(Map<String, Object> table) {
        if (table.remove("settings") instanceof Map<?, ?> all) {
            Map<Object, Object> used = new LinkedHashMap<>(all);
            used.keySet()
                    .retainAll(bench.variant(opponent, table).against(opponent).parts().stream()
                            .map(PartPlan::name)
                            .toList());
            if (!used.isEmpty()) {
                table.put("settings", used);
            }
        }
        return table;
    }

    /** The base and the variant take turns. Time alone ends it, never the scores, so the interval holds. */
    private VariantResult prove(Map<String, Object> table) {
        LOG.info("{}: confirming on fresh battles", opponent);
        List<Robot> robots =
                table.isEmpty() ? List.of(baseRobot) : List.of(baseRobot, bench.robot(bench.variant(opponent, table)));
        List<Candidate> sides = robots.stream()
                .map(robot -> new Candidate(() -> robot, notes.sharesOf("proof: " + robot.key())))
                .toList();
        ring.play(PROOF_UNTIL, ring.rounds(), () -> Candidate.next(sides, table.isEmpty() ? RECORDINGS : MAX_PROOFS));
        save();
        Optional<VariantResult.Confirmation> proof = Optional.of(new VariantResult.Confirmation(
                        sides.get(0).shares, table.isEmpty() ? List.of() : sides.get(1).shares))
                .filter(fresh -> !fresh.base().isEmpty());
        Optional<Interval> after =
                proof.filter(VariantResult.Confirmation::isConfirmed).flatMap(VariantResult.Confirmation::after);
        after.ifPresent(share -> table.merge(
                "expect", Math.floor(share.mean()), (raced, proved) -> Math.min((Double) raced, (Double) proved)));
        return new VariantResult(opponent, after.isPresent() ? table : Map.of(), proof, ring.hadFailures());
    }

    private Robot robot(List<LoadoutChange> changes) {
        return bench.robot(bench.variant(opponent, LoadoutChange.table(changes)));
    }

    private Loadout rig(List<LoadoutChange> changes) {
        return bench.variant(opponent, LoadoutChange.table(changes)).against(opponent);
    }

    private static List<LoadoutChange> join(List<LoadoutChange> first, List<LoadoutChange> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private void save() {
        notes.write(folder.resolve("notes.json"), budget.spent());
        progress.stepTo((long) budget.spent());
    }
}
