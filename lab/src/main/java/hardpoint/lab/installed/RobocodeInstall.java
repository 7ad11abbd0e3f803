package hardpoint.lab.installed;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.graph.Traverser;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The user's own Robocode. Its installer makes one folder. Debian's package has its JARs in share/java, among those of
 * other programs, and each user's robots in ~/.local/share/robocode/VERSION.
 */
public final class RobocodeInstall {
    private static final String JAR = "robocode.jar";
    private static final String CORE = "robocode.core-";
    /** What a user may take for the package's place, after /usr. */
    private static final Pattern PACKAGE_PLACE = Pattern.compile(
            "(.*?)/(share/(games/|doc/)?robocode(/robots)?|games/robocode|share/java(/robocode\\.jar)?)");

    private RobocodeInstall() {}

    /** The engine's JARs, with those that it needs. */
    public static List<Path> jars(Path typed) {
        Path place = typed.toAbsolutePath().normalize();
        Path folder = Files.isRegularFile(place) ? place.resolveSibling("") : place;
        if (Files.exists(folder.resolve("libs").resolve(JAR))) {
            return jarsIn(folder.resolve("libs"));
        }
        return packagedJar(place)
                .map(RobocodeInstall::withClassPath)
                .or(() -> Files.exists(folder.resolve(JAR)) ? Optional.of(jarsIn(folder)) : Optional.empty())
                .orElseThrow(() -> new UserError(typed + " is not a Robocode folder: it has no libs/robocode.jar"));
    }

    /** Where this Robocode looks for robots. */
    public static Path robotsFolder(Path typed) {
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return robotsFolder(typed, Path.of(home));
    }

    static Path robotsFolder(Path typed, Path userHome) {
        Path place = typed.toAbsolutePath().normalize();
        if (Files.exists(place.resolve("libs").resolve(JAR))) {
            return typed.resolve("robots");
        }
        Optional<Path> packaged = packagedJar(place);
        if (packaged.isPresent()) {
            Path own = userHome.resolve(".local/share/robocode").resolve(version(packaged.get()));
            // The package's start script fills this folder only if it is not there yet.
            if (!Files.isDirectory(own)) {
                throw new UserError("this Robocode keeps your robots in " + own
                        + ", which it makes when it first starts; run robocode once, then install again");
            }
            return own.resolve("robots");
        }
        Path robots = place.endsWith("robots") ? typed : typed.resolve("robots");
        if (!Files.isDirectory(robots)) {
            throw new UserError(typed + " is not a Robocode folder: it has no robots folder");
        }
        return robots;
    }

    private static List<Path> jarsIn(Path libs) {
        return UserFiles.list(libs, ".jar").stream().filter(Files::exists).toList();
    }

    private static Optional<Path> packagedJar(Path place) {
        return Stream.concat(Stream.of(place), linkedPackageFolders(place))
                .map(folder ->
                        PACKAGE_PLACE.matcher(folder.normalize().toString().replace(File.separatorChar, '/')))
                .filter(Matcher::matches)
                .map(match -> Path.of(match.group(1) + "/share/java/" + JAR))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** A user's folder for one version links to the package's Javadoc. */
    private static Stream<Path> linkedPackageFolders(Path place) {
        List<Path> folders = place.endsWith(".local/share/robocode") && Files.isDirectory(place)
                ? UserFiles.list(place, "")
                : List.of(place);
        return folders.stream()
                .map(folder -> folder.resolve("javadoc"))
                .filter(Files::isSymbolicLink)
                .map(link -> {
                    try {
                        return link.resolveSibling(Files.readSymbolicLink(link)).resolveSibling("");
                    } catch (IOException problem) {
                        throw UserError.cannot("read", link, problem);
                    }
                });
    }

    private static String version(Path packagedJar) {
        return withClassPath(packagedJar).stream()
                .map(UserFiles::stem)
                .filter(name -> name.startsWith(CORE))
                .map(name -> name.substring(CORE.length()))
                .findFirst()
                .orElseThrow(() -> new UserError(packagedJar + " has no " + CORE + "VERSION.jar on its class path"));
    }

    private static List<Path> withClassPath(Path first) {
        return ImmutableList.copyOf(
                Traverser.forGraph(RobocodeInstall::neededBy).breadthFirst(first));
    }

    private static List<Path> neededBy(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            return Stream.ofNullable(file.getManifest())
                    .flatMap(manifest ->
                            Stream.ofNullable(manifest.getMainAttributes().getValue("Class-Path")))
                    .flatMap(Splitter.on(' ')::splitToStream)
                    .map(entry -> jar.resolveSibling(entry).normalize())
                    .filter(Files::isRegularFile)
                    .toList();
        } catch (IOException problem) {
            throw UserError.cannot("read", jar, problem);
        }
    }
}
