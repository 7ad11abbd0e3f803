package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.page.Page;
import hardpoint.lab.play.Matchup;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.DesktopBrowser;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.Reliver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "watch",
        description = {
            "Write a page that plays a whole battle.",
            "In place of robots it takes recordings, or a folder of them."
        },
        footer = "%nExample: hardpoint watch champion sample.Walls --rounds 10")
final class WatchCommand extends OneSeasonCommand {
    private static final int MAX_BATTLES = 12;

    @Option(names = "--at", paramLabel = "ROUND:TURN", description = "Open on this turn. Rounds count from 1.")
    private @Nullable String at;

    @Option(names = "--out", paramLabel = "FILE", description = "The page (default: ${DEFAULT-VALUE}).")
    private Path page = Path.of("hardpoint-watch.html");

    @Override
    public Integer call() {
        Moment opening = at == null ? Moment.START : Moment.parse(at);
        OutputFiles.refuseOtherKind(page, Page.START, ".html", ".htm");
        if (words.stream().anyMatch(WhyCommand::isRecordings)) {
            List<Path> files = WhyCommand.recordings(words);
            options.refuseAllBut("these battles are recorded", "--at", "--out", "--plugins");
            refuseTooMany(files.size());
            write(files, opening);
            return 0;
        }
        Lineup lineup = lineupOrChampion();
        if (lineup.opponents().isEmpty() && !options.hasOpponents()) {
            throw new UserError((words.isEmpty() ? "there is" : words.get(0) + " is") + " no recording (*"
                    + Recording.ENDING + ") and no folder of them;"
                    + " to fight a battle, name an opponent, such as sample.Walls");
        }
        try (Session session = open().forOneLook()) {
            Session.Entrant entrant = session.find(lineup.robot());
            Schedule schedule = session.schedule(arranged(lineup.league(List.of(entrant.robot()), options)));
            refuseTooMany(schedule.pairings().size());
            opening.requireRoundWithin(schedule.pairings().get(0).rules().rounds());
            List<Matchup> matchups = session.runner().matchups(session.forRecording(entrant), schedule);
            Collection<Path> files = Recorder.record(
                            session.runner(), matchups, season(), 1, true, session.temp.fresh())
                    .files()
                    .values();
            if (files.isEmpty()) {
                LoggerFactory.getLogger(WatchCommand.class)
                        .warn("No page is written, since no battle was played to its end.");
            } else {
                write(files, opening);
            }
            return session.exitCode();
        }
    }

    private static void refuseTooMany(int battles) {
        if (battles > MAX_BATTLES) {
            throw new UserError("a page holds " + MAX_BATTLES + " battles at most, not " + battles
                    + "; name those that you want to watch");
        }
    }

    private void write(Collection<Path> recordings, Moment asked) {
        List<BattleData> battles = new ArrayList<>();
        for (Path file : recordings) {
            Reliver battle = new Reliver(file);
            Moment opening = battles.isEmpty() ? asked.within(battle.log()) : Moment.START;
            Painting painting = new Painting(opening.round(), recordings.size());
            battles.add(BattleData.of(
                    battles.size(), battle.painted(options.robots.loadouts.catalog(), painting), opening));
        }
        BattleData.page(battles).write(page);
        out().println(
                        at == null
                                ? page.toAbsolutePath()
                                : page.toUri() + battles.get(0).opening().fragment());
        if (isInteractive()) {
            DesktopBrowser.open(page);
        }
    }

    /** Some JDKs have a console even where the output is redirected, so the launcher is asked too. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        return System.console() != null && Boolean.parseBoolean(System.getProperty("hardpoint.terminal", "true"));
    }
}
