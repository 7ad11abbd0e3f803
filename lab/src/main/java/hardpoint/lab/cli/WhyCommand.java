package hardpoint.lab.cli;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.page.Page;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.report.ReportPages;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.text.WhyDifferenceText;
import hardpoint.lab.text.WhyText;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "why",
        description = {
            "Account for every point that a robot concedes, and rank the causes.",
            "In place of robots it takes recordings, or two folders of them to set side by side."
        },
        footer = "%nExample: hardpoint why classic sample.Walls sample.RamFire")
final class WhyCommand extends FightCommand {
    record Both(Explanation a, Explanation b) {}

    /** The recordings of each robot that is explained. */
    private record Battles(List<String> names, List<List<Path>> files, Map<Path, Double> weights, int exitCode) {}

    @Option(names = "--beside", paramLabel = "ROBOT", description = "A second robot, to show where the two differ.")
    private @Nullable String beside;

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

    @Override
    public Integer call() {
        inRange(seasons, 1, 1000, "--seasons");
        if (page != null) {
            OutputFiles.refuseOtherKind(page, Page.START, ".html", ".htm");
        }
        Battles battles = words.stream().anyMatch(WhyCommand::isRecordings) ? read() : fight();
        if (battles.files.stream().anyMatch(List::isEmpty)) {
            return Main.BATTLES_FAILED;
        }
        try (Tasks tasks = new Tasks(options.workers())) {
            List<Explanation> robots = battles.files.stream()
                    .map(files -> Explainer.explain(
                            files,
                            file -> battles.weights.getOrDefault(file, 1.0),
                            options.robots.loadouts.catalog(),
                            tasks))
                    .toList();
            print(robots, battles.names);
            if (page != null) {
                ReportPages.ofWhy(robots, options.robots.loadouts.catalog()).write(page);
                if (!json) {
                    out().printf("%n%s%n", page.toAbsolutePath());
                }
            }
        }
        return battles.exitCode;
    }

    static boolean isRecordings(String argument) {
        return new File(argument).exists()
                ? Recording.existsAt(Path.of(argument))
                : argument.endsWith(Recording.ENDING);
    }

    static List<Path> recordings(List<String> places) {
        if (!places.stream().allMatch(WhyCommand::isRecordings)) {
            throw new UserError("recordings have their opponents already; name only recordings, or only robots");
        }
        return places.stream()
                .flatMap(place -> Recording.filesAt(Path.of(place)).stream())
                .distinct()
                .toList();
    }

    private Battles read() {
        List<List<String>> sides = sides(words, beside);
        List<List<Path>> files = sides.stream().map(WhyCommand::recordings).toList();
        options.refuseAllBut(
                "these battles are recorded", "--beside", "--each", "--json", "--html", "--plugins", "--workers");
        return new Battles(Lists.transform(sides, side -> String.join(", ", side)), files, Map.of(), 0);
    }

    /** The places of each robot's recordings. Two folders are two robots, even without {@code --beside}. */
    static List<List<String>> sides(List<String> places, @Nullable String beside) {
        if (beside != null) {
            return List.of(places, List.of(beside));
        }
        boolean two = places.size() == 2 && places.stream().allMatch(place -> new File(place).isDirectory());
        return two ? Lists.partition(places, 1) : List.of(places);
    }

    private Battles fight() {
        // Beside a league, a second word cannot be an opponent.
        Lineup lineup = Lineup.of(words, options.league != null && beside == null ? 2 : 1, Optional.empty(), options);
        List<String> names = Lists.newArrayList(lineup.robot());
        Stream.concat(lineup.robots().stream().skip(1), Stream.ofNullable(beside))
                .forEach(names::add);
        try (Session session = open()) {
            List<Session.Entrant> entrants = names.stream().map(session::find).toList();
            Schedule schedule = session.schedule(lineup, entrants);
            List<ListMultimap<String, Path>> byOpponent = new ArrayList<>();
            // The first is kept last, which makes it the latest version.
            for (Session.Entrant entrant : Lists.reverse(entrants)) {
                Challenger robot = session.forRecording(entrant);
                Path own = folderOf(robot.robot());
                byOpponent.add(
                        0,
                        Recorder.record(session.runner(), robot, schedule, seasons, own)
                                .files());
            }
            // An opponent that only one of two robots could fight would make their figures differ by itself.
            byOpponent.forEach(
                    files -> byOpponent.forEach(other -> files.keySet().retainAll(other.keySet())));
            Map<Path, Double> weights = new HashMap<>();
            for (Schedule.Pairing pairing : schedule.pairings()) {
                byOpponent.forEach(
                        files -> files.get(pairing.title()).forEach(file -> weights.put(file, pairing.weight())));
            }
            return new Battles(
                    names,
                    Lists.transform(byOpponent, files -> List.copyOf(files.values())),
                    weights,
                    session.exitCode());
        }
    }

    /** Each build has its own, so that a folder can be explained again, or replayed, as a whole. */
    private Path folderOf(Robot robot) {
        return folder.resolve(
                UserFiles.safeName(robot.name()) + "-" + robot.digest().substring(0, 8));
    }

    private void print(List<Explanation> robots, List<String> names) {
        if (json) {
            out().println(Json.write(robots.size() == 1 ? robots.get(0) : new Both(robots.get(0), robots.get(1))));
        } else if (robots.size() == 1) {
            new WhyText(out()).print(robots.get(0), each);
        } else {
            new WhyDifferenceText(robots.get(0), robots.get(1), out()).print(names.get(0), names.get(1));
        }
    }
}
