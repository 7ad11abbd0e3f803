package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.page.Page;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.report.ReportPages;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Version;
import hardpoint.lab.text.WhyDifferenceText;
import hardpoint.lab.text.WhyText;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = "Account for every point that a robot concedes, and rank the causes.",
        footer = "%nExample: hardpoint why classic sample.Walls sample.RamFire")
final class WhyCommand extends LabCommand {
    record Both(Explanation a, Explanation b) {}

    /** The recordings of each robot that is explained. */
    private record Battles(List<List<Path>> files, boolean allCounted) {}

    @Parameters(
            arity = "0..*",
            paramLabel = "A [B] [OPPONENT]",
            description =
                    "A loadout (default: the project's), a robot or recordings; a second one to set beside it; and the"
                            + " opponents.")
    private List<String> arguments = new ArrayList<>();

    @Mixin
    private LeagueOption league;

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: ${DEFAULT-VALUE}).")
    private int seasons = 1;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to save the battles (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("battles");

    @Option(names = "--each", description = "Print every opponent's account in full.")
    private boolean each;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with charts and the player.")
    private @Nullable Path page;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        inRange(seasons, 1, 1000, "--seasons");
        if (page != null) {
            OutputFiles.refuseOtherKind(page, Page.START, ".html", ".htm");
        }
        if (arguments.isEmpty()) {
            arguments = List.of(LoadoutOptions.orProjects(null));
        }
        Battles battles = isRecordings(arguments.get(0)) ? read() : fight();
        if (battles.files.stream().anyMatch(List::isEmpty)) {
            return Main.BATTLES_FAILED;
        }
        try (Tasks tasks = new Tasks(options.workers())) {
            List<Explanation> robots = battles.files.stream()
                    .map(files -> Explainer.explain(files, options.robots.loadouts.catalog(), tasks))
                    .toList();
            print(robots);
            if (page != null) {
                ReportPages.ofWhy(robots, options.robots.loadouts.catalog()).write(page);
                if (!json) {
                    out().printf("%n%s%n", page.toAbsolutePath());
                }
            }
        }
        return battles.allCounted ? 0 : Main.BATTLES_FAILED;
    }

    static boolean isRecordings(String argument) {
        String[] inside = Objects.requireNonNullElse(new File(argument).list(), new String[0]);
        return Stream.concat(Stream.of(argument), Stream.of(inside))
                .anyMatch(name -> name.toLowerCase(Locale.ROOT).endsWith(Recording.ENDING));
    }

    /** Two folders are two robots; anything else is one robot's battles. */
    private Battles read() {
        if (league.isGiven() || !arguments.stream().allMatch(WhyCommand::isRecordings)) {
            throw new UserError("recordings have their opponents already; name only recordings, or a robot to fight");
        }
        List<List<Path>> places = arguments.stream()
                .map(place -> Recording.filesAt(Path.of(place)))
                .toList();
        boolean two = places.size() == 2 && arguments.stream().allMatch(place -> new File(place).isDirectory());
        return new Battles(
                two
                        ? places
                        : List.of(
                                places.stream().flatMap(List::stream).distinct().toList()),
                true);
    }

    private Battles fight() {
        boolean two = arguments.size() > 1
                && (league.isGiven()
                        || options.robots.loadouts.isLoadout(arguments.get(1))
                        || Version.isReference(arguments.get(1)));
        List<String> opponents = arguments.subList(two ? 2 : 1, arguments.size());
        try (WorkerPool pool = options.pool();
                TempFolder temp = new TempFolder()) {
            List<Recorder.Challenger> robots = arguments.subList(0, two ? 2 : 1).stream()
                    .map(robot -> RecordCommand.challenger(robot, options, temp))
                    .toList();
            Schedule schedule = league.schedule(
                    opponents,
                    robots.stream().map(robot -> robot.robot().name()).toList(),
                    options,
                    temp);
            List<Recorder.Result> results = robots.stream()
                    .map(robot ->
                            Recorder.record(pool, robot, schedule, seasons, options.seed, folderOf(robot.robot())))
                    .toList();
            return new Battles(
                    results.stream()
                            .map(result -> sharedBattles(result, results))
                            .toList(),
                    results.stream().allMatch(result -> result.failures().isEmpty()));
        }
    }

    /** Each build has its own, so that a folder can be explained again, or replayed, as a whole. */
    private Path folderOf(Robot robot) {
        return folder.resolve(
                UserFiles.safeName(robot.name()) + "-" + robot.digest().substring(0, 8));
    }

    /** An opponent that only one of two robots could fight would make their figures differ by itself. */
    private static List<Path> sharedBattles(Recorder.Result result, List<Recorder.Result> all) {
        return result.files().entrySet().stream()
                .filter(opponent -> all.stream().allMatch(other -> other.files().containsKey(opponent.getKey())))
                .flatMap(opponent -> opponent.getValue().stream())
                .toList();
    }

    private void print(List<Explanation> robots) {
        if (json) {
            out().println(Json.write(robots.size() == 1 ? robots.get(0) : new Both(robots.get(0), robots.get(1))));
        } else if (robots.size() == 1) {
            new WhyText(out()).print(robots.get(0), each);
        } else {
            new WhyDifferenceText(robots.get(0), robots.get(1), out()).print(arguments.get(0), arguments.get(1));
        }
    }
}
