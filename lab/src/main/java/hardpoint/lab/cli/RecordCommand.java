package hardpoint.lab.cli;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.text.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "record",
        description = "Save real battles, for replay and tuning.",
        footer = "%nExample: hardpoint record classic --league samples --challenge targeting --out recordings")
final class RecordCommand extends FightCommand {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to save them in.")
    private Path folder;

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: ${DEFAULT-VALUE}).")
    private int seasons = 1;

    @Override
    public Integer call() {
        inRange(seasons, 1, 1000, "--seasons");
        Lineup lineup = lineup();
        try (Session session = open()) {
            Session.Entrant entrant = session.find(lineup.robot());
            Schedule schedule = session.schedule(lineup, List.of(entrant));
            Challenger challenger = session.forRecording(entrant);
            long start = System.nanoTime();
            Recorder.Recorded recorded = Recorder.record(session.runner(), challenger, schedule, seasons, folder);
            double seconds = (System.nanoTime() - start) / 1e9;
            Table table = new Table("opponent", "share%");
            new TreeMap<>(recorded.played().asMap())
                    .forEach((opponent, battles) -> table.add(
                            opponent,
                            battles.stream()
                                    .collect(Collectors.averagingDouble(
                                            battle -> battle.score(Scoring.PERCENT_SCORE)))));
            // As a replay counts them, which includes those after a round is decided.
            long turns = recorded.newFiles().stream()
                    .mapToLong(file -> Recording.read(file).turnCount())
                    .sum();
            out().println(table);
            out().printf(
                            Locale.ROOT,
                            "Recorded %d new battles, %d turns, in %.1f s:%n%s%n",
                            recorded.played().size(),
                            turns,
                            seconds,
                            folder.toAbsolutePath());
            return session.exitCode();
        }
    }
}
