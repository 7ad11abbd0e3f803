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

    private final Workbench bench;
    private final WorkerPool pool;
    private final Schedule.Bout bout;
    private final String opponent;
    private final Robot baseRobot;
    private final Path folder;
    private final Notes notes;
    private final Budget budget;
    private final Ring ring;
    private final Progress progress;

    private Specializer(Workbench bench, WorkerPool pool, Schedule.Bout bout, Duration length, Progress progress) {
        this.bench = bench;
        this.pool = pool;
        this.bout = bout;
        this.progress = progress;
        opponent = bout.label();
        baseRobot = bench.robot(bench.base);
        folder = bench.folder
                .resolve("work")
                .resolve(Matchup.of(baseRobot, bout, pool.engine().key(), false).fileStem());
        notes = Notes.read(folder.resolve("notes.json"));
        budget = new Budget(length, notes.clock().spent);
        ring = new Ring(pool, bout, budget, notes.clock(), this::save);
    }

    public static Finding run(Workbench bench, WorkerPool pool, Schedule.Bout bout, Duration length) {
        try (Progress progress = new Progress("seconds", (int) length.toSeconds())) {
            return new Specializer(bench, pool, bout, length, progress).run();
        }
    }

    private Finding run() {
        // Fails now, rather than after the first battles, if the folder cannot be written.
        save();
        List<Change> start = stage(
                "trying whole loadouts",
                () -> new Heats("loadouts", bench.otherLoadouts(opponent), notes, this::robot)
                        .run(ring, LOADOUTS_UNTIL, LOADOUT_BATTLES)
                        .winner());
        List<Change> learned = stage("recording and replaying", () -> homework(rig(start)));
        List<Change> parts = stage(
                "trying other parts",
                () -> new Heats("parts", Menu.parts(rig(start)), notes, changes -> robot(join(start, changes)))
                        .run(ring, HEATS_UNTIL, PART_BATTLES)
                        .survivors());
        List<Loadout> rigs = Stream.concat(Stream.of(start), parts.stream().map(part -> join(start, List.of(part))))
                .map(this::rig)
                .toList();
        Race race = race(
                start,
                Stream.of(parts, learned, Menu.settings(rigs))
                        .flatMap(List::stream)
                        .toList());
        List<Change> winners = race.winners();
        List<Change> favoured = join(start, winners);
        LOG.info(
                "{}: after {} battles, the race favours {}",
                opponent,
                notes.trials().size(),
                favoured.stream().map(Change::label).toList());
        Map<String, Object> table = trimmed(Change.table(favoured));
        if (!table.isEmpty()) {
            table.put("expect", notes.trials().isEmpty() ? 0.0 : Math.floor(race.share(winners)));
        }
        return prove(table);
    }

    private List<Change> stage(String name, Supplier<List<Change>> work) {
        List<Change> changes = notes.stages().get(name);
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

    private List<Change> homework(Loadout start) {
        Path tapes = folder.resolve("recordings");
        int count = Math.min(RECORDINGS, ring.battlesUntil(RECORDING_UNTIL));
        if (count > 0) {
            Recorder.record(
                    pool,
                    start,
                    new Schedule(opponent, Scoring.PERCENT_SCORE, List.of(bout)),
                    count,
                    tapes,
                    bench.scratch);
        }
        List<Path> files = Files.isDirectory(tapes) ? UserFiles.list(tapes, Recording.ENDING) : List.of();
        try (Tasks tasks = new Tasks(pool.workers())) {
            return files.isEmpty()
                    ? List.of()
                    : new Homework(start, files, tasks, () -> budget.until(HOMEWORK_UNTIL)).changes(folder);
        }
    }

    private Race race(List<Change> start, List<Change> changes) {
        LOG.info("{}: racing {} changes", opponent, changes.size());
        Race race = new Race(changes);
        notes.trials().forEach(race::add);
        RandomGenerator random = new SplittableRandom();
        ring.play(RACE_UNTIL, ring.rounds(), () -> {
            if (notes.trials().size() >= MAX_TRIALS || changes.isEmpty()) {
                return Optional.empty();
            }
            List<Change> drawn = race.draw(random);
            return Optional.of(new Ring.Entry(robot(join(start, drawn)), share -> {
                Notes.Trial trial =
                        new Notes.Trial(drawn.stream().map(Change::label).toList(), share);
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
    private Finding prove(Map<String, Object> table) {
        LOG.info("{}: confirming on fresh battles", opponent);
        List<Robot> robots =
                table.isEmpty() ? List.of(baseRobot) : List.of(baseRobot, bench.robot(bench.variant(opponent, table)));
        List<Contender> sides = robots.stream()
                .map(robot -> new Contender(() -> robot, notes.sharesOf("proof: " + robot.key())))
                .toList();
        ring.play(PROOF_UNTIL, ring.rounds(), () -> Contender.next(sides, table.isEmpty() ? RECORDINGS : MAX_PROOFS));
        save();
        Optional<Finding.Proof> proof = Optional.of(
                        new Finding.Proof(sides.get(0).shares, table.isEmpty() ? List.of() : sides.get(1).shares))
                .filter(fresh -> !fresh.base().isEmpty());
        Optional<Interval> after = proof.filter(Finding.Proof::isConfirmed).flatMap(Finding.Proof::after);
        after.ifPresent(share -> table.merge(
                "expect", Math.floor(share.mean()), (raced, proved) -> Math.min((Double) raced, (Double) proved)));
        return new Finding(opponent, after.isPresent() ? table : Map.of(), proof, ring.hadFailures());
    }

    private Robot robot(List<Change> changes) {
        return bench.robot(bench.variant(opponent, Change.table(changes)));
    }

    private Loadout rig(List<Change> changes) {
        return bench.variant(opponent, Change.table(changes)).against(opponent);
    }

    private static List<Change> join(List<Change> first, List<Change> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private void save() {
        notes.write(folder.resolve("notes.json"), budget.spent());
        progress.stepTo((long) budget.spent());
    }
}
