package hardpoint.lab.robots;

import com.google.common.io.MoreFiles;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks the robot or team that a file or folder stands for, or else says what is there and what to do. */
final class PathResolver {
    private static final Logger LOG = LoggerFactory.getLogger(PathResolver.class);
    private static final Map<String, String> JVM_LANGUAGES =
            Map.of("kt", "Kotlin", "scala", "Scala", "groovy", "Groovy", "clj", "Clojure");
    private static final List<String> TEAM_KEYS = List.of(
            Listing.MEMBERS,
            "team.version",
            "team.name",
            "team.author.name",
            "team.description",
            "team.webpage",
            "team.java.source.included",
            "team.include.source",
            "team.include.data",
            "robocode.version");
    private static final int MOST_TO_LIST = 40;

    private PathResolver() {}

    static Listing resolve(Path typed) {
        if (RobotArchive.isArchive(typed) && !Files.isDirectory(typed)) {
            return inArchive(typed);
        }
        Path place = typed.toAbsolutePath().normalize();
        if (place.toString().endsWith(Listing.PROPERTIES)) {
            Path source = typed.resolveSibling(UserFiles.stem(typed) + ".java");
            return resolve(Files.exists(source) ? source : typed.resolveSibling(UserFiles.stem(typed) + Listing.CLASS));
        }
        RobotFolder folder = RobotFolder.around(place);
        if (place.toString().endsWith(Listing.TEAM)) {
            return folder.team(place);
        }
        Collection<Path> files = SourceTree.files(place).values();
        List<Listing> found = folder.listings(RobotFolder.Place.LOOSE).stream()
                .filter(listing -> listing.file().startsWith(place))
                .toList();
        Optional<String> language = files.stream()
                .flatMap(file -> Stream.ofNullable(JVM_LANGUAGES.get(MoreFiles.getFileExtension(file))))
                .findFirst();
        if (found.isEmpty() && Files.isDirectory(place) && !isProject(place)) {
            found = Stream.of(RobotFolder.Place.ARCHIVE, RobotFolder.Place.ARCHIVE_IN_SUBFOLDER)
                    .flatMap(each -> folder.listings(each).stream())
                    .toList();
        }
        folder.problems().forEach(LOG::warn);
        if (found.isEmpty()) {
            throw new UserError(typed + " " + whyNoRobot(typed, files, language));
        }
        List<Listing> inSrc = RobotFinder.preferring(listing -> listing.file().startsWith(place.resolve("src")), found);
        Listing chosen = only(inSrc, typed);
        if (inSrc.size() < found.size()) {
            LOG.info(
                    "Taking {} from src, and none of the {} elsewhere in {}",
                    chosen.name(),
                    found.size() - inSrc.size(),
                    typed);
        }
        if (!chosen.isTeam()
                && !Javac.isSource(chosen.file())
                && (language.isPresent() || files.stream().anyMatch(Javac::isSource))) {
            LOG.warn("Taking {} as it was last built, since {} has no robot in Java source", chosen.file(), typed);
        }
        return chosen;
    }

    static void warnOfSlips(Listing team) {
        if (team.file().toString().endsWith(Listing.TEAM)) {
            Listing.settings(
                            SourceTree.bytes(team.file()),
                            SourceTree.fromWorkingFolder(team.file()).toString())
                    .warnOfSlips(TEAM_KEYS, Listing.MEMBERS);
        }
    }

    private static Listing inArchive(Path file) {
        RobotArchive archive = new RobotArchive(file);
        List<Listing> all = archive.listings();
        if (all.isEmpty()) {
            throw new UserError(archive.whyNoRobot());
        }
        // Some JARs carry helper robots, but are named after the real one.
        return all.stream()
                .filter(each -> UserFiles.stem(file).startsWith(each.className() + "_"))
                .max(Comparator.comparing((Listing each) -> each.className().length())
                        .thenComparing(Listing::isTeam))
                .orElseGet(() -> only(all, file));
    }

    /** The one robot, or a team that has every robot there as its member. */
    private static Listing only(List<Listing> all, Path place) {
        List<Listing> whole = all.stream()
                .filter(one -> all.stream()
                        .allMatch(other -> other.equals(one)
                                || (!other.isTeam()
                                        && one.members().stream()
                                                .map(Listing::classOf)
                                                .anyMatch(other.className()::equals))))
                .toList();
        if (whole.size() != 1) {
            throw new UserError(place + " holds " + all.size() + " robots or teams; give one of these in its place:"
                    + all.stream()
                            .limit(MOST_TO_LIST)
                            .map(PathResolver::howToGive)
                            .collect(Collectors.joining())
                    + (all.size() > MOST_TO_LIST ? "\n  ..." : ""));
        }
        return whole.get(0);
    }

    private static String howToGive(Listing listing) {
        String file = quoted(SourceTree.fromWorkingFolder(listing.file()));
        return "\n  "
                + (RobotArchive.isArchive(listing.file())
                        ? quoted(listing.name()) + " --robots " + file
                        : file + "  (" + (listing.isTeam() ? "the team " : "") + listing.name() + ")");
    }

    private static String quoted(Object word) {
        return word.toString().matches("[\\p{L}\\w./\\\\:+-]+") ? word.toString() : "\"" + word + "\"";
    }

    private static boolean isProject(Path folder) {
        return Files.exists(folder.resolve("hardpoint.toml"));
    }

    private static String whyNoRobot(Path place, Collection<Path> files, Optional<String> language) {
        if (isProject(place)) {
            return "is a Hardpoint project. Run the command in it with no robot, or give its loadout and --plugins "
                    + place;
        }
        if (language.isPresent()) {
            return "has " + language.get()
                    + " source, and Hardpoint compiles only Java and runs no build script. Build it"
                    + " yourself, and give its JAR or its folder of classes, with its language's library in it";
        }
        if (files.stream()
                .filter(Javac::isSource)
                .map(SourceTree::bytes)
                .anyMatch(bytes -> new String(bytes, StandardCharsets.UTF_8).contains("robocode.tankroyale"))) {
            return "is written for Tank Royale, which is another game than the Robocode that Hardpoint runs";
        }
        if (files.stream()
                .anyMatch(file -> Javac.isSource(file) || file.toString().endsWith(Listing.CLASS))) {
            return "has no public class that extends one of Robocode's robots, such as AdvancedRobot, through classes"
                    + " that are there. If its base class is a library's, put that JAR into a folder lib beside the source";
        }
        return "has no .java, .class or .team file, and no robot's JAR"
                + files.stream()
                        .map(MoreFiles::getFileExtension)
                        .filter(Predicate.not(String::isEmpty))
                        .distinct()
                        .sorted()
                        .limit(MOST_TO_LIST)
                        .collect(Collectors.collectingAndThen(
                                Collectors.joining(", ."), found -> found.isEmpty() ? "" : ", but only ." + found));
    }
}
