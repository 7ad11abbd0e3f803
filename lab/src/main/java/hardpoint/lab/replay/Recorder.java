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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Plays real battles and saves each as a recording. Those already in the folder are not played again. */
public final class Recorder {

    private record Take(Schedule.Pairing pairing, Path file) {}

    /** @param seconds spent on battles, from the first request to the last answer */
    public record Result(
            int recorded,
            long turns,
            double seconds,
            Map<String, List<Double>> shares,
            List<SeasonRunner.Failure> failures) {}

    private Recorder() {}

    public static Result record(
            WorkerPool pool, Loadout loadout, Schedule schedule, int seasons, Path folder, TempFolder temp) {
        Robot robot = Robot.build(loadout, RecordingRobot.class, temp);
        String engine = pool.engine().key();
        List<Take> takes = new ArrayList<>();
        for (int season = 1; season <= seasons; season++) {
            for (Schedule.Pairing pairing : schedule.pairings()) {
                String stem = Matchup.of(robot, pairing, engine, false).fileStem();
                takes.add(new Take(pairing, folder.resolve(stem + "-" + season + Recording.ENDING)));
            }
        }
        takes.removeIf(take -> Files.exists(take.file));
        List<SeasonRunner.Failure> failures = new ArrayList<>();
        Map<String, List<Double>> shares = new TreeMap<>();
        AtomicLong turns = new AtomicLong();
        long start = System.nanoTime();
        try (Progress progress = new Progress("recording", takes.size())) {
            pool.run(
                    takes,
                    take -> take.pairing.request(robot, false, BattleRequest.Detail.BULLETS),
                    (take, outcome) -> {
                        if (outcome.status() == BattleOutcome.Status.COMPLETE) {
                            Recording recording = Recording.of(outcome, loadout, take.pairing);
                            recording.write(take.file);
                            turns.addAndGet(recording.turnCount());
                            shares.computeIfAbsent(take.pairing.label(), label -> new ArrayList<>())
                                    .add(Battle.of(outcome, take.pairing.rules().rounds())
                                            .score(Scoring.PERCENT_SCORE));
                        } else {
                            failures.add(SeasonRunner.Failure.report(robot, take.pairing, outcome));
                        }
                        progress.step();
                    });
        }
        return new Result(
                takes.size() - failures.size(), turns.get(), (System.nanoTime() - start) / 1e9, shares, failures);
    }
}
