package hardpoint.lab.robots;

import com.google.common.io.MoreFiles;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.ShellWords;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks the robot or team that a file or folder stands for, or else says what is there and what to do. */
final class PathResolver {
    private static final Logger LOG = LoggerFactory.getLogger(PathResolver.class);
    private static final Map<String, String> JVM_LANGUAGES =
            Map.of("kt", "Kotlin", "scala", "Scala", "groovy", "Groovy", "clj", "Clojure");
    private static final String PROJECT_FILE = "hardpoint.toml";
    private static final int MOST_TO_LIST = 40;

    private PathResolver() {}

    static Listing resolve(Path typed) {
        Path place = typed.toAbsolutePath().normalize();
        if (RobotArchive.isArchive(place) && !Files.isDirectory(place)) {
            return inArchive(typed);
        }
        if (place.toString().endsWith(Listing.PROPERTIES)) {
            Path source = typed.resolveSibling(UserFiles.stem(typed) + ".java");
            return resolve(Files.exists(source) ? source : typed.resolveSibling(UserFiles.stem(typed) + Listing.CLASS));
        }
        RobotFolder folder = RobotFolder.around(place);
        if (Listing.isTeamFile(place)) {
            return folder.team(place);
        }
        List<Listing> found = new ArrayList<>(folder.loose.get());
        if (found.isEmpty() && !Files.exists(place.resolve(PROJECT_FILE))) {
            found.addAll(folder.inArchives.get());
            found.addAll(folder.inDeeperArchives.get());
        }
        found.removeIf(listing -> !listing.file().toAbsolutePath().startsWith(place));
        if (found.isEmpty()) {
            throw new UserError(typed + " " + whyNoRobot(place, folder.headers.get()));
        }
        List<Listing> inSrc = RobotFinder.preferring(listing -> listing.file().startsWith(place.resolve("src")), found);
        Listing chosen = only(inSrc, typed);
        boolean builtEarlier = !chosen.isTeam()
                && !Javac.isSource(chosen.file())
                && endings(place).stream()
                        .anyMatch(ending -> ending.equals("java") || JVM_LANGUAGES.containsKey(ending));
        if (builtEarlier || inSrc.size() < found.size()) {
            LOG.info(
                    "Taking {}{}",
                    SourceTree.fromWorkingFolder(chosen.file()),
                    builtEarlier ? ", as it was last built" : ", and no robot outside src");
        }
        return chosen;
    }

    private static Listing inArchive(Path file) {
        RobotArchive archive = new RobotArchive(file);
        List<Listing> all = archive.listings();
        if (all.isEmpty()) {
            throw new UserError(
                    archive.lacksProperties(any -> true)
                            .orElse(
                                    file
                                            + " holds no robot's class and no team. If it holds source, unpack it and give the folder"));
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
        return all.stream()
                .filter(one -> all.stream().allMatch(other -> other.equals(one) || one.hasMember(other)))
                .findFirst()
                .orElseThrow(() -> new UserError(
                        place + " holds " + all.size() + " robots or teams; give one in its place, such as:"
                                + all.stream()
                                        .limit(MOST_TO_LIST)
                                        .map(PathResolver::howToGive)
                                        .collect(Collectors.joining())));
    }

    private static String howToGive(Listing listing) {
        String file = SourceTree.fromWorkingFolder(listing.file()).toString();
        return RobotArchive.isArchive(file)
                ? "\n  " + ShellWords.quoted(List.of(listing.name(), "--robots", file))
                : "\n  " + ShellWords.quoted(List.of(file)) + "  (" + (listing.isTeam() ? "the team " : "")
                        + listing.name() + ")";
    }

    private static List<String> endings(Path place) {
        return SourceTree.files(place).values().stream()
                .map(MoreFiles::getFileExtension)
                .filter(ending -> !ending.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    static String whyNoRobot(Path place, List<ClassHeader> classes) {
        if (Files.exists(place.resolve(PROJECT_FILE))) {
            return "is a Hardpoint project. Run the command in it, or give its loadout, and the folder with --plugins";
        }
        List<String> endings = endings(place);
        for (String ending : endings) {
            if (JVM_LANGUAGES.containsKey(ending)) {
                return "has " + JVM_LANGUAGES.get(ending)
                        + " source, and Hardpoint compiles only Java and runs no build"
                        + " script. Build it yourself, and give its JAR or its folder of classes";
            }
        }
        for (ClassHeader header : classes) {
            if (header.parents().toString().contains("robocode/tankroyale")) {
                return "is written for Tank Royale, which is another game than the Robocode that Hardpoint runs";
            }
            if (header.file().startsWith(place) && header.publicAndConcrete() && header.lacksParents(classes)) {
                return "has no whole robot: " + header.className() + " extends "
                        + header.parents().get(0).replace('/', '.')
                        + ", which is not there. Add its source, or put its JAR into "
                        + SourceTree.fromWorkingFolder(header.root().resolve("lib"));
            }
        }
        return endings.contains("java") || endings.contains("class")
                ? "has no public class that extends one of Robocode's robots, such as AdvancedRobot. Source is read as UTF-8"
                : "has no .java, .class or .team file and no robot's JAR. Its files end in " + endings;
    }
}
