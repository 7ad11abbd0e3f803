package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.page.Page;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.project.Project;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.watch.BattleData;
import hardpoint.lab.watch.DesktopBrowser;
import hardpoint.lab.watch.Moment;
import hardpoint.lab.watch.Painting;
import hardpoint.lab.watch.Reliver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "watch",
        description = "Write a page that plays a whole battle, new or recorded.",
        footer = "%nExample: hardpoint watch champion sample.Walls --rounds 10")
final class WatchCommand extends LabCommand {
    private static final int MAX_BATTLES = 12;

    @Parameters(
            arity = "1..*",
            paramLabel = "ROBOT OPPONENT | RECORDING",
            description = "A loadout or robot and its opponents, or recordings, or a folder of them. In a project, one"
                    + " robot alone is the opponent of the project's loadout.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--melee", description = "Fight all the opponents at once, on 1000x1000.")
    private boolean melee;

    @Option(names = "--at", paramLabel = "ROUND:TURN", description = "Open on this turn. Rounds count from 1.")
    private @Nullable String at;

    @Option(names = "--out", paramLabel = "FILE", description = "The page (default: ${DEFAULT-VALUE}).")
    private Path page = Path.of("hardpoint-watch.html");

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        Moment opening = at == null ? Moment.START : Moment.parse(at);
        OutputFiles.refuseOtherKind(page, Page.START, ".html", ".htm");
        if (arguments.stream().allMatch(WhyCommand::isRecordings)) {
            List<Path> files = arguments.stream()
                    .flatMap(argument -> Recording.filesAt(Path.of(argument)).stream())
                    .toList();
            refuseTooMany(files.size());
            write(files, opening);
            return 0;
        }
        try (TempFolder temp = new TempFolder()) {
            Recorder.Result fought = fight(opening, temp);
            List<Path> files =
                    fought.files().values().stream().flatMap(List::stream).toList();
            if (!files.isEmpty()) {
                write(files, opening);
            }
            return fought.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
        }
    }

    private static void refuseTooMany(int battles) {
        if (battles > MAX_BATTLES) {
            throw new UserError("a page holds " + MAX_BATTLES + " battles at most, not " + battles
                    + "; name those that you want to watch");
        }
    }

    private Recorder.Result fight(Moment opening, TempFolder temp) {
        Optional<String> projects =
                Project.current().filter(unused -> arguments.size() == 1).map(Project::loadout);
        List<String> opponents = arguments.subList(projects.isPresent() ? 0 : 1, arguments.size());
        if (opponents.isEmpty()) {
            throw new UserError(arguments.get(0) + " is no recording (*" + Recording.ENDING + ") and no folder of them;"
                    + " to fight a battle, name an opponent after it, such as sample.Walls");
        }
        if (arguments.stream().anyMatch(WhyCommand::isRecordings)) {
            throw new UserError("give either recordings, or a robot and its opponents, but not both");
        }
        refuseTooMany(melee ? 1 : opponents.size());
        League league = LeagueOption.leagueOf(opponents, melee);
        try (WorkerPool pool = options.pool()) {
            Recorder.Challenger challenger = RecordCommand.challenger(projects.orElse(arguments.get(0)), options, temp);
            Schedule schedule = options.schedule(league, temp);
            opening.requireRoundWithin(schedule.pairings().get(0).rules().rounds());
            return Recorder.record(pool, challenger, schedule, 1, options.seed, temp.fresh());
        }
    }

    private void write(List<Path> recordings, Moment asked) {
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
