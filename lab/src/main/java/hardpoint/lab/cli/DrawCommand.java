package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Ranking;
import hardpoint.lab.league.TestBed;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.rumble.LiveTable;
import hardpoint.lab.rumble.TestBedDraw;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "draw",
        description =
                "Draw a test bed from the robots at hand: a league on which bench projects a rumble's APS and rank.",
        footer = "%nExample: hardpoint draw --robots robots --minutes 10")
final class DrawCommand extends LabCommand {
    private static final int MAX_SIZE = 5000;
    private static final int USUAL_DUELS = 70;
    private static final int USUAL_MELEES = 20;
    /** What a strong robot's battle takes on one core. */
    private static final int DUEL_SECONDS = 8;

    private static final int MELEE_SECONDS = 60;

    @Option(names = "--robots", paramLabel = "DIR", description = "A folder of the rumble's robots.")
    private List<Path> folders = new ArrayList<>();

    @Option(
            names = "--rankings",
            paramLabel = "FILE|URL",
            description = "LiteRumble's rankings (default: those of the shipped league rumble).")
    private @Nullable String rankings;

    @Option(
            names = "--reference",
            paramLabel = "FILE|URL",
            description = "LiteRumble's details of a robot like yours, which narrow the projection.")
    private @Nullable String reference;

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Battles in a season (default: " + USUAL_DUELS + ", or " + USUAL_MELEES + " melees).")
    private @Nullable Integer size;

    @Option(names = "--minutes", paramLabel = "N", description = "As many as a strong robot fights here in that time.")
    private @Nullable Integer minutes;

    @Option(names = "--melee", description = "Draw fields of ten. It needs the melee rumble's --rankings.")
    private boolean melee;

    @Option(
            names = "--keep-back",
            paramLabel = "PERCENT",
            description = "Of the robots, for a second test bed for the last check (default: ${DEFAULT-VALUE}).")
    private int keptBack = 25;

    @Option(names = "--seed", paramLabel = "N", description = "Another gives another draw (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--out", paramLabel = "FILE", description = "The league to write (default: ${DEFAULT-VALUE}).")
    private Path file = Path.of("test-bed.txt");

    @Override
    public Integer call() {
        int battles = battles();
        TestBed table = table();
        RobotFinder finder = new RobotFinder(InstallPaths.locate().samples(), folders);
        TestBed atHand = table.with(table.entries().stream()
                .filter(entry -> finder.find(entry.opponents().get(0)).isPresent())
                .toList());
        TestBedDraw draw = new TestBedDraw(atHand, new Random(seed));
        TestBedDraw last = draw.keepBack(inRange(keptBack, 0, 90, "--keep-back") / 100.0);
        Map<Path, TestBed> beds = new LinkedHashMap<>();
        beds.put(
                file.resolveSibling(UserFiles.stem(file) + "-final.txt"),
                melee ? last.melees(battles) : last.duels(battles));
        beds.put(file, melee ? draw.melees(battles) : draw.duels(battles));
        beds.values().removeIf(bed -> bed.entries().isEmpty());
        if (!beds.containsKey(file)) {
            throw new UserError(
                    "only " + atHand.entries().size() + " of the table's robots are at hand, which is too few; get"
                            + " them with hardpoint download, and give their folder with --robots");
        }
        beds.keySet().stream().filter(Files::exists).findFirst().ifPresent(taken -> {
            throw new UserError(taken + " already exists; give --out a new file");
        });
        out().println(atHand.entries().size() + " of " + table.entries().size() + " robots are at hand.");
        beds.forEach((path, bed) -> {
            UserFiles.writeText(path, bed.text());
            double covered = bed.entries().stream()
                    .map(TestBed.Entry::band)
                    .distinct()
                    .mapToDouble(bed::shareOf)
                    .sum();
            out().printf(
                            Locale.ROOT,
                            "%d battles%s, from bands that hold %.0f%% of the rumble:%n%s%n",
                            bed.entries().size(),
                            path.equals(file) ? "" : " kept back for the last check",
                            100 * covered,
                            path);
        });
        return 0;
    }

    private int battles() {
        if (minutes == null) {
            return inRange(Objects.requireNonNullElse(size, melee ? USUAL_MELEES : USUAL_DUELS), 2, MAX_SIZE, "--size");
        }
        if (size != null) {
            throw new UserError("give --size or --minutes, but not both");
        }
        int seconds = 60
                * inRange(minutes, 1, 10_000, "--minutes")
                * Runtime.getRuntime().availableProcessors();
        return Math.min(MAX_SIZE, Math.max(2, seconds / (melee ? MELEE_SECONDS : DUEL_SECONDS)));
    }

    /** A duel with each robot of the rumble. */
    private TestBed table() {
        if (melee && (rankings == null || reference != null)) {
            throw new UserError("--melee needs the melee rumble's --rankings, and takes no --reference");
        }
        TestBed table =
                rankings == null ? shipped() : of(LiveTable.rankings(rankings).rows());
        if (reference == null) {
            return table;
        }
        LiveTable details = LiveTable.details(reference);
        // An opponent that the reference robot has not met would leave the whole test bed without its help.
        return new TestBed(
                table.ranking(),
                details.robot(),
                details.aps(),
                table.entries().stream()
                        .filter(entry ->
                                details.rows().containsKey(entry.opponents().get(0)))
                        .map(entry -> new TestBed.Entry(
                                entry.opponents(),
                                entry.aps(),
                                details.rows().get(entry.opponents().get(0))))
                        .toList());
    }

    private static TestBed shipped() {
        return Objects.requireNonNull(
                LeagueReader.read("rumble", InstallPaths.locate().leagues(), List.of())
                        .testBed());
    }

    private static TestBed of(Map<String, Double> aps) {
        if (aps.size() < 2) {
            throw new UserError("these rankings have fewer than two robots");
        }
        return new TestBed(
                Ranking.of(aps.values()),
                "",
                0,
                aps.entrySet().stream()
                        .map(robot -> new TestBed.Entry(List.of(robot.getKey()), robot.getValue(), null))
                        .toList());
    }
}
