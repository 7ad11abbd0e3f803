package hardpoint.lab.replay;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Progress;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.robot.RecordingRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Plays real battles and saves each as a recording. Those already in the folder are not played again. */
public final class Recorder {

    private record PendingRecording(Schedule.Pairing pairing, int season, Path file) {}

    /** Writes the recording of a battle that counts. */
    public interface Writer {
        /** @param seed the {@code --seed} that repeats the battle */
        void write(BattleOutcome outcome, Schedule.Pairing pairing, long seed, Path file);
    }

    /**
     * @param seconds spent on battles, from the first request to the last answer
     * @param shares of the new battles, by the pairing's title
     * @param files of all the battles asked for that count, old and new, by the pairing's title
     */
    public record Result(
            int recorded,
            long turns,
            double seconds,
            Map<String, List<Double>> shares,
            Map<String, List<Path>> files,
            List<SeasonRunner.Failure> failures) {}

    private Recorder() {}

    public static Result record(
            WorkerPool pool, Loadout loadout, Schedule schedule, int seasons, Path folder, TempFolder temp) {
        return record(pool, loadout, schedule, seasons, null, folder, temp);
    }

    /** @param seed null to draw one */
    public static Result record(
            WorkerPool pool,
            Loadout loadout,
            Schedule schedule,
            int seasons,
            @Nullable Long seed,
            Path folder,
            TempFolder temp) {
        return record(
                pool,
                Robot.build(loadout, RecordingRobot.class, temp),
                (outcome, pairing, runSeed, file) ->
                        Recording.of(outcome, loadout, pairing).write(file),
                schedule,
                seasons,
                seed,
                folder);
    }

    /** Records any robot or team. The workers go on with later battles while the writer works. */
    public static Result record(
            WorkerPool pool,
            Robot robot,
            Writer writer,
            Schedule schedule,
            int seasons,
            @Nullable Long seed,
            Path folder) {
        long runSeed = seed == null ? SeasonRunner.drawSeed() : seed;
        String engine = pool.engineKey();
        List<PendingRecording> pending = new ArrayList<>();
        for (int season = 1; season <= seasons; season++) {
            for (Schedule.Pairing pairing : schedule.pairings()) {
                String stem = Matchup.of(robot, pairing, engine, false, seed).fileStem();
                pending.add(
                        new PendingRecording(pairing, season, folder.resolve(stem + "-" + season + Recording.ENDING)));
            }
        }
        List<PendingRecording> all = List.copyOf(pending);
        pending.removeIf(each -> Files.exists(each.file));
        List<SeasonRunner.Failure> failures = new ArrayList<>();
        Map<String, List<Double>> shares = new TreeMap<>();
        AtomicLong turns = new AtomicLong();
        long start = System.nanoTime();
        try (Progress progress = new Progress("recording", pending.size())) {
            pool.run(
                    pending,
                    each -> each.pairing.request(robot, false, BattleRequest.Detail.BULLETS, runSeed, each.season - 1),
                    (each, outcome) -> {
                        if (outcome.status() == BattleOutcome.Status.COMPLETE) {
                            writer.write(outcome, each.pairing, runSeed, each.file);
                            warnOfCrashes(outcome, each.pairing.rules().rounds());
                            turns.addAndGet(outcome.robots().get(0).figures().turns());
                            shares.computeIfAbsent(each.pairing.title(), label -> new ArrayList<>())
                                    .add(Battle.of(outcome, each.pairing.rules().rounds())
                                            .score(Scoring.PERCENT_SCORE));
                        } else {
                            failures.add(SeasonRunner.Failure.report(robot, each.pairing, outcome));
                        }
                        progress.step();
                    });
        }
        Map<String, List<Path>> files = new LinkedHashMap<>();
        all.stream()
                .filter(each -> Files.exists(each.file))
                .forEach(each -> files.computeIfAbsent(each.pairing.title(), title -> new ArrayList<>())
                        .add(each.file));
        return new Result(
                pending.size() - failures.size(),
                turns.get(),
                (System.nanoTime() - start) / 1e9,
                shares,
                files,
                failures);
    }

    private static void warnOfCrashes(BattleOutcome outcome, int rounds) {
        for (BattleOutcome.Robot robot : outcome.robots()) {
            BattleOutcome.Crashes crashes = robot.crashes();
            if (crashes != null) {
                LoggerFactory.getLogger(Recorder.class).warn("{} {}", robot.name(), crashes.inWords(rounds));
            }
        }
    }
}
