package hardpoint.lab.installed;

import com.google.common.base.Splitter;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * The user's own Robocode. Its installer makes one folder. Debian's package has its JARs in share/java, among those of
 * other programs, and each user's robots in ~/.local/share/robocode/VERSION.
 */
public final class RobocodeInstall {
    private static final String JAR = "robocode.jar";
    private static final String CORE = "robocode.core-";
    /** What a user may take for the package's place, under /usr. */
    private static final List<Path> PACKAGE_PLACES = Stream.of(
                    "share/games/robocode",
                    "share/robocode",
                    "share/doc/robocode",
                    "games/robocode",
                    "share/java",
                    "share/java/" + JAR,
                    "share/games/robocode/robots")
            .map(Path::of)
            .toList();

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
                .flatMap(folder -> PACKAGE_PLACES.stream()
                        .filter(folder::endsWith)
                        .map(ending -> folder.resolve("../".repeat(ending.getNameCount()) + "share/java/" + JAR)))
                .map(Path::normalize)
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
        List<Path> jars = new ArrayList<>(List.of(first));
        for (int index = 0; index < jars.size(); index++) {
            Path jar = jars.get(index);
            for (String entry : Splitter.on(' ').omitEmptyStrings().split(classPath(jar))) {
                Path needed = jar.resolveSibling(entry).normalize();
                if (Files.isRegularFile(needed) && !jars.contains(needed)) {
                    jars.add(needed);
                }
            }
        }
        return jars;
    }

    private static String classPath(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = Objects.requireNonNullElseGet(file.getManifest(), Manifest::new);
            return Objects.requireNonNullElse(manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH), "");
        } catch (IOException problem) {
            throw UserError.cannot("read", jar, problem);
        }
    }
}
