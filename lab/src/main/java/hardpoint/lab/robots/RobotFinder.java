package hardpoint.lab.robots;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds robots by name among the sample robots and in the user's folders. */
public final class RobotFinder {
    private static final Logger LOG = LoggerFactory.getLogger(RobotFinder.class);

    private final List<Path> jars = new ArrayList<>();
    private final Map<String, Path> byFileName = new HashMap<>();
    private final Map<Path, List<Robot>> opened = new HashMap<>();
    private final Path samples;

    public RobotFinder(Path samples, List<Path> folders) {
        this.samples = samples;
        folders.forEach(folder -> jars.addAll(UserFiles.list(folder, ".jar")));
        jars.forEach(jar -> byFileName.putIfAbsent(String.valueOf(jar.getFileName()), jar));
        jars.add(samples);
    }

    /** Takes {@code package.Class version}, the class alone where one version exists, or a JAR's file name or path. */
    public Optional<Robot> find(String typed) {
        return locate(typed).map(Robot::withDigest);
    }

    private Optional<Robot> locate(String typed) {
        String name = RobotNames.spaced(typed);
        if (name.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            Path jar = new File(typed).isFile() ? Path.of(typed) : byFileName.get(name);
            return jar == null
                    ? byUnderscoredName(name.substring(0, name.lastIndexOf('.')))
                    : Optional.of(onlyRobotIn(jar));
        }
        // RoboRumble's file names save opening every JAR in a large folder.
        Stream<Path> likely = Stream.of(byFileName.get(name.replace(' ', '_') + ".jar"), samples)
                .filter(Objects::nonNull);
        return likely.flatMap(this::robotsIn)
                .filter(robot -> robot.name().equals(name))
                .findFirst()
                .or(() -> all().filter(robot -> robot.name().equals(name)).findFirst())
                .or(() -> byUnderscoredName(name))
                .or(() -> byClassAlone(name));
    }

    /** A clause for an error about a name that was not found. */
    public String hint(String typed) {
        String hint = NameSuggestions.hint(typed, all().map(Robot::name).toList());
        return hint.endsWith("?") ? hint : "";
    }

    public static Robot onlyRobotIn(Path jar) {
        List<Robot> robots = Robot.allIn(jar);
        // Some JARs carry helper robots, but are named after the real one.
        List<Robot> named = robots.stream()
                .filter(robot -> UserFiles.stem(jar).startsWith(robot.className() + "_"))
                .toList();
        if (robots.size() != 1 && named.size() != 1) {
            throw new UserError(jar + " holds " + robots.size() + " robots; it must hold one, or else be in --robots"
                    + " with the robot given by name");
        }
        return robots.size() == 1 ? robots.get(0) : named.get(0);
    }

    private Optional<Robot> byUnderscoredName(String name) {
        return all().filter(robot -> robot.name().replace(' ', '_').equals(name))
                .findFirst();
    }

    private Optional<Robot> byClassAlone(String className) {
        List<Robot> versions =
                all().filter(robot -> robot.className().equals(className)).toList();
        List<String> names = versions.stream().map(Robot::name).distinct().toList();
        if (names.size() > 1) {
            throw new UserError(className + " has several versions; name one of " + String.join(", ", names));
        }
        return versions.stream().findFirst();
    }

    private Stream<Robot> all() {
        return jars.stream().flatMap(this::robotsIn);
    }

    private Stream<Robot> robotsIn(Path jar) {
        return opened.computeIfAbsent(jar, RobotFinder::openOrSkip).stream();
    }

    private static List<Robot> openOrSkip(Path jar) {
        try {
            return Robot.listedIn(jar);
        } catch (UserError broken) {
            LOG.warn("{}", broken.getMessage());
            return List.of();
        }
    }
}
