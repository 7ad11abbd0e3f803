package hardpoint.lab.replay;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Progress;
import hardpoint.lab.Scratch;
import hardpoint.lab.bench.Lab;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.robot.RecordingRobot;
import hardpoint.worker.Outcome;
import hardpoint.worker.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Plays real battles and saves each as a recording. Those already in the folder are not played again. */
public final class Recorder {

    private record Take(Schedule.Bout bout, Path file) {}

    /** @param seconds spent on battles, from the first request to the last answer */
    public record Result(
            int recorded, long turns, double seconds, Map<String, List<Double>> shares, List<Lab.Failure> failures) {}

    private Recorder() {}

    public static Result record(
            WorkerPool pool, Loadout loadout, Schedule schedule, int seasons, Path folder, Scratch scratch) {
        Robot robot = Robot.build(loadout, RecordingRobot.class, scratch);
        String engine = pool.engine().key();
        List<Take> takes = new ArrayList<>();
        for (int season = 1; season <= seasons; season++) {
            for (Schedule.Bout bout : schedule.bouts()) {
                String stem = Matchup.of(robot, bout, engine, false).fileStem();
                takes.add(new Take(bout, folder.resolve(stem + "-" + season + Recording.ENDING)));
            }
        }
        takes.removeIf(take -> Files.exists(take.file));
        List<Lab.Failure> failures = new ArrayList<>();
        Map<String, List<Double>> shares = new TreeMap<>();
        AtomicLong turns = new AtomicLong();
        long start = System.nanoTime();
        try (Progress progress = new Progress("recording", takes.size())) {
            pool.run(takes, take -> take.bout.request(robot, false, Request.Detail.BULLETS), (take, outcome) -> {
                if (outcome.status() == Outcome.Status.COMPLETE) {
                    Recording recording = Recording.of(outcome, loadout, take.bout);
                    recording.write(take.file);
                    turns.addAndGet(recording.turnCount());
                    shares.computeIfAbsent(take.bout.label(), label -> new ArrayList<>())
                            .add(Battle.of(outcome, take.bout.rules().rounds()).score(Scoring.PERCENT_SCORE));
                } else {
                    failures.add(Lab.Failure.report(robot, take.bout, outcome));
                }
                progress.step();
            });
        }
        return new Result(
                takes.size() - failures.size(), turns.get(), (System.nanoTime() - start) / 1e9, shares, failures);
    }
}
