package hardpoint.lab.play;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Progress;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.recording.TraceReader;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.robot.RecordingRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.log.BattleLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Plays real battles and saves each as a recording. Those already in the folder are not played again. */
public final class Recorder {

    private record PendingRecording(Schedule.Pairing pairing, int season, Path file) {}

    /**
     * The robot whose battles are recorded.
     *
     * @param loadout empty for a robot or team that tells nothing of itself, and is recorded from the engine's log
     */
    public record Challenger(Robot robot, Optional<Loadout> loadout) {
        public static Challenger of(Loadout loadout, TempFolder temp) {
            return new Challenger(Robot.build(loadout, RecordingRobot.class, temp), Optional.of(loadout));
        }

        /** Returns the number of turns written. */
        private int write(BattleOutcome outcome, Schedule.Pairing pairing, long seed, int season, Path file) {
            BattleLog log = Objects.requireNonNull(outcome.log());
            Recording recording = loadout.map(own -> Recording.of(outcome, own, pairing))
                    .orElseGet(() -> Recording.ofLog(log, robot.name(), pairing, seed));
            recording.write(
                    file,
                    new BattleDetails(
                            seed,
                            season,
                            "",
                            robot.key(),
                            log,
                            TraceReader.read(outcome.robots().get(0).properties())));
            return recording.turnCount();
        }
    }

    /**
     * @param turns of the new recordings, as a replay counts them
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
        return record(pool, Challenger.of(loadout, temp), schedule, seasons, null, folder);
    }

    /**
     * The workers go on with later battles while a file is written.
     *
     * @param seed null to draw one
     */
    public static Result record(
            WorkerPool pool, Challenger challenger, Schedule schedule, int seasons, @Nullable Long seed, Path folder) {
        Robot robot = challenger.robot;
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
                    each -> each.pairing.request(robot, false, BattleRequest.Detail.LOG, runSeed, each.season - 1),
                    (each, outcome) -> {
                        if (outcome.status() == BattleOutcome.Status.COMPLETE) {
                            turns.addAndGet(challenger.write(outcome, each.pairing, runSeed, each.season, each.file));
                            warnOfCrashes(outcome, each.pairing.rules().rounds());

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
