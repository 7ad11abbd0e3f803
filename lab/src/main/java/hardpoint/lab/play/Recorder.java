package hardpoint.lab.play;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import hardpoint.lab.Progress;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.recording.BattleDetails;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.recording.TraceReader;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.log.BattleLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves battles as recordings. Those already in the folder are not played again. */
public final class Recorder {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);

    /**
     * Battles and files are by the pairing's title.
     *
     * @param played the new battles that count
     * @param files of all the battles asked for that have one, old and new
     */
    public record Recorded(
            ListMultimap<String, Battle> played, ListMultimap<String, Path> files, List<Path> newFiles) {}

    private Recorder() {}

    public static Recorded record(Runner runner, Challenger challenger, Schedule schedule, int seasons, Path folder) {
        return record(runner, runner.matchups(challenger, schedule), 0, seasons, false, folder);
    }

    /** @param failuresToo whether a battle that was played to its end is saved even if it does not count */
    public static Recorded record(
            Runner runner, List<Matchup> matchups, int firstSeason, int seasons, boolean failuresToo, Path folder) {
        Map<Runner.Job, Path> files = new LinkedHashMap<>();
        for (Matchup matchup : matchups) {
            for (int season = firstSeason; season < firstSeason + seasons; season++) {
                Path file = folder.resolve(matchup.fileStem() + "-" + (season + 1) + Recording.ENDING);
                files.put(new Runner.Job(matchup, season, file, failuresToo), file);
            }
        }
        List<Runner.Job> missing =
                List.copyOf(Maps.filterValues(files, Files::notExists).keySet());
        Recorded recorded = new Recorded(LinkedListMultimap.create(), LinkedListMultimap.create(), new ArrayList<>());
        try (Progress progress = new Progress("recording", missing.size())) {
            runner.playAll(missing, (job, battle) -> {
                battle.ifPresent(
                        counted -> recorded.played.put(job.matchup().pairing().title(), counted));
                progress.step();
            });
        }
        Maps.filterValues(files, Files::exists)
                .forEach((job, file) ->
                        recorded.files.put(job.matchup().pairing().title(), file));
        missing.stream()
                .map(Runner.Job::recording)
                .filter(file -> file != null && Files.exists(file))
                .forEach(recorded.newFiles::add);
        return recorded;
    }

    static void write(Runner.Job job, BattleOutcome outcome, long seed, String repeat) {
        Challenger challenger = job.matchup().challenger();
        Schedule.Pairing pairing = job.matchup().pairing();
        BattleLog log = Objects.requireNonNull(outcome.log());
        Trace trace = TraceReader.read(outcome.robots().get(0).properties());
        challenger
                .recordedLoadout()
                .map(loadout -> Recording.of(outcome, loadout, pairing))
                .orElseGet(() -> Recording.ofLog(log, challenger.robot().name(), pairing, seed))
                .write(
                        Objects.requireNonNull(job.recording()),
                        new BattleDetails(
                                seed,
                                job.season() + 1,
                                challenger.command(repeat),
                                challenger.robot().key(),
                                log,
                                trace));
        for (BattleOutcome.Robot robot : outcome.robots()) {
            BattleOutcome.Crashes crashes = robot.crashes();
            if (crashes != null && outcome.status() == BattleOutcome.Status.COMPLETE) {
                LOG.warn("{} {}", robot.name(), crashes.inWords(pairing.rules().rounds()));
            }
        }
    }
}
