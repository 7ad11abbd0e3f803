package hardpoint.lab.robots;

import com.google.common.base.Suppliers;
import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import hardpoint.lab.javac.SourceTree;
import hardpoint.lab.robots.RobotFolder.Place;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds robots and teams by path, or by name. Their JARs are private copies, which last as long as the process. */
public final class RobotFinder {
    private static final Logger LOG = LoggerFactory.getLogger(RobotFinder.class);
    private static final Pattern ROBOT_FILE = Pattern.compile("(?i).*\\.(jar|zip|team|class|properties|java|kt|scala)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    /** Puts 1.2 before 1.10, as Robocode does. */
    private static final Comparator<String> NUMERIC_ORDER = Comparator.comparing(
            name -> NUMBER.matcher(name).replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0')));

    private static final int MAX_MEMBERS = 64;

    private final List<RobotFolder> folders;
    private final List<Listing> samples;
    private final List<Listing> challengers = new ArrayList<>();
    private final List<RobotFolder> aroundPaths = new ArrayList<>();
    private final Map<Path, Listing> byPath = new HashMap<>();
    private final Map<Listing, Robot> robots = new HashMap<>();
    private final Supplier<TempFolder> temp = Suppliers.memoize(TempFolder::new);

    public RobotFinder(Path samples, List<Path> folders) {
        this.samples = new RobotArchive(samples).listings();
        this.folders = folders.stream()
                .map(folder -> new RobotFolder(folder, file -> true))
                .toList();
    }

    /** Whether a word is a robot's file or folder, and not its name. */
    public static boolean isPath(String typed) {
        return isFileName(typed) || new File(typed).isDirectory();
    }

    public static boolean isFileName(String typed) {
        return ROBOT_FILE.matcher(typed).matches();
    }

    /**
     * Takes a path, a JAR's file name, {@code package.Class version}, or the class alone where one version exists. A
     * name may end as Robocode shows it, in a star for loose files or in the number of a copy.
     */
    public Optional<Robot> find(String typed) {
        if (!isPath(typed) || !new File(typed).exists()) {
            return byName(typed, listing -> true);
        }
        Listing listing = byPath.computeIfAbsent(Path.of(typed), PathResolver::resolve);
        if (listing.holder() instanceof RobotFolder folder) {
            aroundPaths.add(folder);
        }
        return Optional.of(robotOf(listing));
    }

    /** Lets a league name the robot that is measured, and says if that lacks a class, which the engine would not. */
    public void addChallenger(Robot robot) {
        RobotArchive jar = new RobotArchive(robot.jar());
        Listing listing = new Listing(
                robot.className(),
                robot.version(),
                robot.jar(),
                robot.members().stream().map(Robot::name).toList(),
                jar);
        challengers.add(listing);
        robots.put(listing, robot);
        for (Robot each : robot.own() ? List.<Robot>of() : robot.robots()) {
            List<String> missing = new ClassReferences(
                            List.of(Listing.pathOf(each.className()) + Listing.CLASS),
                            new RobotArchive(each.jar()).classes())
                    .missing();
            if (!missing.isEmpty()) {
                LOG.warn(
                        "{} needs classes that it does not have: {}. Pack them into its JAR, or put their JAR into a folder lib beside its classes",
                        each.name(),
                        StringUtils.abbreviate(String.join(", ", missing), 200));
            }
        }
    }

    private Robot robotOf(Listing listing) {
        Robot robot = robots.get(listing);
        if (robot == null) {
            robot = listing.isTeam()
                    ? team(listing)
                    : Robot.of(listing, listing.holder().jarOf(listing, this::fresh));
            robots.put(listing, robot);
        }
        return robot;
    }

    private Robot team(Listing team) {
        if (team.members().size() > MAX_MEMBERS) {
            throw new UserError("the team " + team.name() + " has more than " + MAX_MEMBERS + " members");
        }
        PathResolver.warnOfSlips(team);
        List<Robot> members = team.members().stream()
                .map(name -> team.holder()
                        .member(Listing.classOf(name), this::fresh)
                        .map(this::robotOf)
                        .or(() -> byName(name, listing -> !listing.isTeam()))
                        .orElseThrow(() -> new UserError("the team " + team.name() + " has the member " + name
                                + ", which is neither with " + SourceTree.fromWorkingFolder(team.file())
                                + " nor in a folder given with --robots")))
                .toList();
        String digest = Digest.ofText(
                team.version() + "|" + members.stream().map(Robot::key).collect(Collectors.joining(",")));
        return new Robot(team.className(), team.version(), members.get(0).jar(), digest, members);
    }

    private Path fresh() {
        return temp.get().fresh();
    }

    private Optional<Robot> byName(String typed, Predicate<Listing> allowed) {
        String spaced = RobotNames.spaced(typed);
        if (RobotArchive.isArchive(spaced)) {
            List<Listing> files = folders.stream()
                    .map(folder -> new File(folder.path().toFile(), spaced))
                    .filter(File::isFile)
                    .map(file -> byPath.computeIfAbsent(file.toPath(), PathResolver::resolve))
                    .toList();
            return sameRobot(files).or(() -> byName(spaced.substring(0, spaced.lastIndexOf('.')), allowed));
        }
        String name = spaced.replaceFirst(" ?\\(\\d+\\)$", "").replace("*", "").strip();
        return Stream.<Predicate<Listing>>of(
                        listing ->
                                listing.name().equals(spaced) || listing.name().equals(name),
                        listing -> listing.name().replace(' ', '_').equals(name),
                        listing -> listing.className().equals(name))
                .flatMap(matcher ->
                        places(spaced.contains("*")).map(place -> matches(place.get(), allowed.and(matcher))))
                .flatMap(found -> sameRobot(found).stream())
                .findFirst();
    }

    /** Where names are looked up, in order. Each place has the listings of one or more folders. */
    private Stream<Supplier<List<List<Listing>>>> places(boolean looseFirst) {
        Stream<Supplier<List<List<Listing>>>> starred =
                Stream.of(() -> in(folders, Place.LOOSE), () -> List.of(challengers));
        return Stream.concat(
                looseFirst ? starred : Stream.empty(),
                Stream.of(
                        () -> in(folders, Place.ARCHIVE),
                        () -> in(folders, Place.LOOSE),
                        () -> in(folders, Place.ARCHIVE_IN_SUBFOLDER),
                        () -> List.of(samples),
                        () -> List.of(challengers),
                        () -> in(aroundPaths, Place.LOOSE)));
    }

    private static List<List<Listing>> in(List<RobotFolder> some, Place place) {
        return some.stream().map(folder -> folder.listings(place)).toList();
    }

    private static List<Listing> matches(List<List<Listing>> place, Predicate<Listing> matcher) {
        List<Listing> found = new ArrayList<>();
        for (List<Listing> folder : place) {
            List<Listing> matches = folder.stream().filter(matcher).toList();
            checkOneVersion(matches);
            // Other JARs may carry a copy of a robot, and a team may be named after its leader.
            found.addAll(preferring(Listing::isTeam, preferring(RobotFinder::namesItsFile, matches)));
        }
        return found;
    }

    private static boolean namesItsFile(Listing listing) {
        return RobotArchive.isArchive(listing.file())
                && UserFiles.stem(listing.file()).equals(listing.name().replace(' ', '_'));
    }

    static List<Listing> preferring(Predicate<Listing> better, List<Listing> listings) {
        return listings.stream().anyMatch(better)
                ? listings.stream().filter(better).toList()
                : listings;
    }

    private Optional<Robot> sameRobot(List<Listing> found) {
        checkOneVersion(found);
        for (Listing other : found) {
            if (!robotOf(other).key().equals(robotOf(found.get(0)).key())) {
                throw new UserError("two different robots are named " + other.name() + ", in "
                        + found.get(0).file() + " and in " + other.file()
                        + "; remove one, or give the path of the one that you mean");
            }
        }
        return found.stream().findFirst().map(this::robotOf);
    }

    private static void checkOneVersion(List<Listing> found) {
        List<String> names = found.stream()
                .map(Listing::name)
                .distinct()
                .sorted(NUMERIC_ORDER)
                .toList();
        if (names.size() > 1) {
            throw new UserError(
                    found.get(0).className() + " has several versions; name one of " + String.join(", ", names));
        }
    }

    /** A clause for an error about a name that was not found. It also logs the files that could not be read. */
    public String hint(String typed) {
        List<Listing> all = places(false)
                .flatMap(place -> place.get().stream())
                .flatMap(List::stream)
                .toList();
        String className = Listing.classOf(RobotNames.tidy(typed));
        for (RobotFolder folder : folders) {
            folder.problems().forEach(LOG::warn);
            folder.problems().clear();
        }
        String hint =
                NameSuggestions.hint(typed, all.stream().map(Listing::name).toList());
        return folders.stream()
                .filter(folder ->
                        all.stream().noneMatch(listing -> listing.className().equals(className)))
                .flatMap(folder -> folder.whyNotListed(className).stream())
                .findFirst()
                .map(cause -> ": " + cause)
                .orElse(hint.endsWith("?") ? hint : "");
    }
}
