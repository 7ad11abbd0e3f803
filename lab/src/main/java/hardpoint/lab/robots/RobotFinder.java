package hardpoint.lab.robots;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.TempFolder;
import hardpoint.lab.javac.SourceTree;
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
import org.apache.commons.lang3.StringUtils;

/** Finds robots and teams by path, or by name. Their JARs are private copies, which last as long as the process. */
public final class RobotFinder {
    private static final Pattern ROBOT_FILE = Pattern.compile("(?i).*\\.(jar|zip|team|class|properties|java|kt|scala)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    /** Puts 1.2 before 1.10, as Robocode does. */
    private static final Comparator<String> NUMERIC_ORDER = Comparator.comparing(
            name -> NUMBER.matcher(name).replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0')));

    private static final int MAX_MEMBERS = 64;
    private static final String TEAM_KEYS = "team.members team.version team.name team.author.name team.description"
            + " team.webpage team.java.source.included team.include.source team.include.data robocode.version";

    private final List<RobotFolder> folders;
    private final List<Listing> samples;
    private final List<Listing> challengers = new ArrayList<>();
    private final List<Supplier<List<Listing>>> besidePaths = new ArrayList<>();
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
            besidePaths.add(folder.loose);
        }
        return Optional.of(robotOf(listing));
    }

    /** Lets a league name the robot that is measured, and says if that lacks a class. */
    public void addChallenger(Robot robot) {
        List<String> members = robot.members().stream().map(Robot::name).toList();
        Listing listing =
                new Listing(robot.className(), robot.version(), robot.jar(), members, new RobotArchive(robot.jar()));
        challengers.add(listing);
        robots.put(listing, robot);
        if (!robot.own()) {
            robot.robots().forEach(ClassReferences::warnOfMissing);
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
        if (team.holder() instanceof RobotFolder) {
            Listing.settings(team.file()).warnOfSlips(List.of(TEAM_KEYS.split(" ")), Listing.MEMBERS);
        }
        List<Robot> members = team.members().stream()
                .map(name -> team.holder()
                        .member(Listing.classOf(name), this::fresh)
                        .map(this::robotOf)
                        .or(() -> byName(name, listing -> !listing.isTeam()))
                        .orElseThrow(() -> new UserError("the team " + team.name() + " has the member " + name
                                + ", which is neither with " + SourceTree.fromWorkingFolder(team.file())
                                + " nor in a folder given with --robots")))
                .toList();
        return Robot.team(team.className(), team.version(), members);
    }

    private Path fresh() {
        return temp.get().fresh();
    }

    private Optional<Robot> byName(String typed, Predicate<Listing> allowed) {
        String spaced = RobotNames.spaced(typed);
        if (RobotArchive.isArchive(spaced)) {
            List<Listing> files = folders.stream()
                    .flatMap(RobotFolder::archives)
                    .filter(file -> String.valueOf(file.getFileName()).equals(spaced))
                    .map(file -> byPath.computeIfAbsent(file, PathResolver::resolve))
                    .toList();
            return sameRobot(files).or(() -> byName(spaced.substring(0, spaced.lastIndexOf('.')), allowed));
        }
        String name = spaced.replaceFirst(" ?\\(\\d+\\)$", "").replace("*", "").strip();
        List<Predicate<Listing>> spellings = List.of(
                listing -> listing.name().equals(spaced) || listing.name().equals(name),
                listing -> listing.name().replace(' ', '_').equals(name),
                listing -> listing.className().equals(name));
        for (Predicate<Listing> spelling : spellings) {
            for (List<Supplier<List<Listing>>> place : places(spaced.contains("*"))) {
                List<Listing> found = matches(place, allowed.and(spelling));
                if (!found.isEmpty()) {
                    return sameRobot(found);
                }
            }
        }
        return Optional.empty();
    }

    /** Where names are looked up, in order. A place is the same part of each folder, and is read when it is reached. */
    private List<List<Supplier<List<Listing>>>> places(boolean looseFirst) {
        List<Supplier<List<Listing>>> loose = Lists.transform(folders, folder -> folder.loose);
        return List.of(
                looseFirst ? loose : List.of(),
                looseFirst ? List.of(() -> challengers) : List.of(),
                Lists.transform(folders, folder -> folder.inArchives),
                loose,
                Lists.transform(folders, folder -> folder.inDeeperArchives),
                List.of(() -> samples),
                List.of(() -> challengers),
                besidePaths);
    }

    private static List<Listing> matches(List<Supplier<List<Listing>>> place, Predicate<Listing> matcher) {
        List<Listing> found = new ArrayList<>();
        for (Supplier<List<Listing>> folder : place) {
            List<Listing> matches = folder.get().stream().filter(matcher).toList();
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

    /** A clause for an error about a name that was not found. */
    public String hint(String typed) {
        List<Listing> all = places(false).stream()
                .flatMap(List::stream)
                .flatMap(part -> part.get().stream())
                .toList();
        String className = Listing.classOf(RobotNames.tidy(typed));
        String hint = NameSuggestions.hint(typed, Lists.transform(all, Listing::name));
        return folders.stream()
                .flatMap(folder -> folder.whyNotListed(className).stream())
                .findFirst()
                .map(cause -> ": " + cause)
                .orElse(hint.endsWith("?") ? hint : "");
    }
}
