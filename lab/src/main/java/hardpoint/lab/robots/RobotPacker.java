package hardpoint.lab.robots;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import hardpoint.assembly.ReservedNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.javac.Jars;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Makes the JAR of a robot in a folder: its classes, compiled afresh if they have source, its properties and its data. */
final class RobotPacker {
    /** The oldest that a RoboRumble client runs on. */
    private static final int OLDEST_JAVA = 8;

    private static final int NEWEST_JAVA = 17;

    private record Build(Map<String, byte[]> classes, ListMultimap<Path, String> errors) {}

    private record Inputs(Set<ClassHeader> classes, int release) {}

    private final RobotFolder folder;
    private final Map<Inputs, Build> builds = new HashMap<>();

    RobotPacker(RobotFolder folder) {
        this.folder = folder;
    }

    Path pack(ClassHeader robot, Supplier<Path> fresh) {
        ReservedNames.robotProblem(robot.className()).ifPresent(problem -> {
            throw new UserError(SourceTree.fromWorkingFolder(robot.file()) + " needs another package: " + problem);
        });
        // A folder may hold several versions of a class, of which the robot's is the one nearest to it.
        Map<String, ClassHeader> nearest = new LinkedHashMap<>();
        folder.headers().stream()
                .sorted(Comparator.comparingInt(header -> robot.distanceTo(header.file())))
                .forEach(header -> nearest.putIfAbsent(header.path(), header));
        List<ClassHeader> inputs = List.copyOf(nearest.values());
        Build whole = compile(inputs, OLDEST_JAVA, fresh);
        Map<String, byte[]> entries =
                whole.errors.isEmpty() ? classesFor(robot, whole) : withoutBrokenFiles(robot, inputs, fresh);
        entries.put(robot.path() + Listing.PROPERTIES, folder.propertiesOf(robot));
        folder.resource(robot, ".data")
                .map(SourceTree::contents)
                .ifPresent(data -> data.forEach((name, bytes) -> entries.put(robot.path() + ".data/" + name, bytes)));
        Path jar = fresh.get();
        Jars.write(jar, entries);
        return jar;
    }

    /** A robot gets every class of its folder, and what those name of its libraries. */
    private Map<String, byte[]> classesFor(ClassHeader robot, Build build) {
        Map<String, byte[]> available = new HashMap<>();
        folder.libraries()
                .forEach(jar -> folder.orNote(() -> List.of(new RobotArchive(jar).classes()))
                        .forEach(available::putAll));
        available
                .keySet()
                .removeIf(name ->
                        ReservedNames.classProblem(name.replace('/', '.')).isPresent());
        available.putAll(build.classes);
        ClassReferences own = new ClassReferences(List.of(robot.path() + Listing.CLASS), available);
        // Other robots would count in its code size and its digest, and it cannot reach them unless it loads by name.
        boolean shared = folder.listings(RobotFolder.Place.LOOSE).stream()
                        .filter(each -> !each.isTeam())
                        .count()
                > 1;
        return own.loadsByName()
                ? available
                : (shared ? own : new ClassReferences(build.classes.keySet(), available)).reached();
    }

    /** An unfinished file beside a robot does not stop it, nor take it off the oldest Java. */
    private Map<String, byte[]> withoutBrokenFiles(ClassHeader robot, List<ClassHeader> inputs, Supplier<Path> fresh) {
        List<ClassHeader> left = new ArrayList<>(inputs);
        Map<Path, List<String>> causes = new LinkedHashMap<>();
        Build build = compile(left, NEWEST_JAVA, fresh);
        while (!build.errors.isEmpty()) {
            Map<Path, List<String>> earlier = new LinkedHashMap<>(causes);
            Multimaps.asMap(build.errors).forEach((file, errors) -> causes.put(file, firstCause(errors, earlier)));
            List<String> fatal = causes.get(robot.file());
            if (fatal != null || !left.removeIf(header -> causes.containsKey(header.file()))) {
                throw failure(robot, fatal == null ? List.copyOf(build.errors.values()) : fatal);
            }
            build = compile(left, NEWEST_JAVA, fresh);
        }
        if (!causes.isEmpty()) {
            LoggerFactory.getLogger(RobotPacker.class)
                    .warn(
                            "Left out of {}, since they do not compile: {}",
                            robot.className(),
                            StringUtils.abbreviate(
                                    StringUtils.join(
                                            causes.keySet().stream()
                                                    .map(SourceTree::fromWorkingFolder)
                                                    .toList(),
                                            ", "),
                                    300));
        }
        Map<String, byte[]> classes = classesFor(robot, build);
        left.removeIf(header -> !classes.containsKey(header.path() + Listing.CLASS));
        Build oldest = compile(left, OLDEST_JAVA, fresh);
        return oldest.errors.isEmpty() ? classesFor(robot, oldest) : classes;
    }

    /** A file that misses a class that was left out failed because that class did. */
    private static List<String> firstCause(List<String> errors, Map<Path, List<String>> leftOut) {
        return leftOut.entrySet().stream()
                .filter(file -> errors.toString().contains(UserFiles.stem(file.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(errors);
    }

    private static UserError failure(ClassHeader robot, List<String> errors) {
        String advice = errors.toString().contains("does not exist")
                ? "\nIf that package is a library's, put its JAR into "
                        + SourceTree.fromWorkingFolder(robot.root().resolve("lib"))
                : "";
        return new UserError(Javac.failure(robot.className(), errors) + advice);
    }

    private Build compile(List<ClassHeader> classes, int release, Supplier<Path> fresh) {
        return builds.computeIfAbsent(new Inputs(Set.copyOf(classes), release), unused -> {
            Path output = fresh.get();
            classes.stream()
                    .filter(header -> !header.isSource())
                    .forEach(header -> UserFiles.write(
                            output.resolve(header.path() + Listing.CLASS), out -> Files.copy(header.file(), out)));
            List<Path> classPath = Stream.concat(
                            Stream.of(InstallPaths.locate().library("robocode.api"), output),
                            folder.libraries().stream())
                    .toList();
            ListMultimap<Path, String> errors = new Javac(release, classPath, List.of())
                    .compile(
                            classes.stream()
                                    .filter(ClassHeader::isSource)
                                    .map(ClassHeader::file)
                                    .distinct()
                                    .toList(),
                            output);
            return new Build(SourceTree.contents(output), errors);
        });
    }
}
