package hardpoint.lab.cli;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Participant;
import hardpoint.lab.project.Project;
import hardpoint.lab.rumble.Downloads;
import hardpoint.lab.rumble.Downloads.Result;
import hardpoint.lab.rumble.Downloads.Status;
import hardpoint.lab.rumble.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "download",
        description = "Download the JARs that a RoboRumble participants list names. Run it again to get the rest.",
        footer = "%nExample: hardpoint download participants.html --sample 100")
final class DownloadCommand extends LabCommand {
    @Parameters(paramLabel = "PARTICIPANTS", description = "The list or its wiki page, as a file or an address.")
    private String source;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to put them (default: robots, or the project's).")
    private @Nullable Path folder;

    @Option(names = "--league", paramLabel = "LEAGUE", description = "Only the robots of this league.")
    private @Nullable String league;

    @Option(names = "--sample", paramLabel = "N", description = "Only this many, chosen at random.")
    private int sample = Integer.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the sample (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Override
    public Integer call() {
        inRange(sample, 1, Integer.MAX_VALUE, "--sample");
        Path target = folder != null
                ? folder
                : Project.current().map(DownloadCommand::robotsOf).orElse(Path.of("robots"));
        ImmutableListMultimap<Status, Result> results =
                Multimaps.index(new Downloads(target, Sources.MAX_TIME).get(wanted()), Result::status);
        list("Dead links:", results.get(Status.DEAD_LINK));
        list("Wrong files:", results.get(Status.WRONG_FILE));
        int downloaded = results.get(Status.DOWNLOADED).size();
        int kept = results.get(Status.KEPT).size();
        out().println("%s has %s of the %s robots. Downloaded: %s, there already: %s, dead links: %s, wrong files: %s."
                .formatted(
                        target,
                        downloaded + kept,
                        results.size(),
                        downloaded,
                        kept,
                        results.get(Status.DEAD_LINK).size(),
                        results.get(Status.WRONG_FILE).size()));
        return downloaded + kept == 0 ? Main.BAD_INPUT : 0;
    }

    private static Path robotsOf(Project project) {
        return project.robots().stream().findFirst().orElse(project.folder().resolve("opponents"));
    }

    private List<Participant> wanted() {
        List<Participant> all = Participant.parse(Sources.text(source));
        if (all.stream().allMatch(each -> each.address().isEmpty())) {
            throw new UserError(source + " is no participants list: it has no line such as pkg.Name 1.0,ADDRESS");
        }
        List<Participant> named = league == null
                ? all
                : LeagueReader.read(league, InstallPaths.locate().leagues()).lines().stream()
                        .flatMap(line -> line.opponents().stream())
                        .map(name -> Participant.named(name, all))
                        .toList();
        List<Participant> chosen = new ArrayList<>(named.stream().distinct().toList());
        // With one seed, a larger sample holds the smaller ones.
        Collections.shuffle(chosen, new Random(seed));
        return chosen.subList(0, Math.min(sample, chosen.size()));
    }

    private void list(String heading, List<Result> failures) {
        if (!failures.isEmpty()) {
            out().println(heading);
            failures.stream()
                    .map(each -> ("  " + each.name() + ": " + each.cause()).replaceAll("\\p{Cc}", "?"))
                    .sorted()
                    .forEach(out()::println);
        }
    }
}
