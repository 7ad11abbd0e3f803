package hardpoint.lab.robots;

import com.google.common.base.Splitter;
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
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the JAR of a robot in a folder: its classes, compiled afresh if they have source, its properties and its data. */
final class RobotPacker {
    /** The oldest that a RoboRumble client runs on. */
    private static final int OLDEST_JAVA = 8;

    private static final int NEWEST_JAVA = 17;

    private record Build(Map<String, byte[]> classes, ListMultimap<Path, String> errors) {}

    private record Inputs(Set<ClassHeader> classes, int release) {}

    private static final Logger LOG = LoggerFactory.getLogger(RobotPacker.class);

    private final RobotFolder folder;
    private final Map<Inputs, Build> builds = new HashMap<>();

    RobotPacker(RobotFolder folder) {
        this.folder = folder;
    }

    Path pack(Listing listing, Supplier<Path> fresh) {
        ReservedNames.robotProblem(listing.className()).ifPresent(problem -> {
            throw new UserError(listing.className() + " needs another package: " + problem);
        });
        // A folder may hold several versions of a class, of which the robot's is the one nearest to it.
        Map<String, ClassHeader> nearest = new LinkedHashMap<>();
        folder.headers.get().stream()
                .sorted(Comparator.comparingInt(header -> SourceTree.distance(listing.file(), header.file())))
                .forEach(header -> nearest.putIfAbsent(header.className(), header));
        ClassHeader robot = Objects.requireNonNull(nearest.get(listing.className()));
        Build whole = compile(nearest.values(), OLDEST_JAVA, fresh);
        Map<String, byte[]> entries =
                whole.errors.isEmpty() ? classesFor(robot, whole) : withoutBrokenFiles(robot, nearest.values(), fresh);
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
        folder.libraries().forEach(jar -> available.putAll(new RobotArchive(jar).classes()));
        available.keySet().removeIf(name -> name.matches("(net/sf/)?robocode/.*"));
        available.putAll(build.classes);
        // Other robots would count in its code size and its digest, and it cannot reach them unless it loads by name.
        boolean alone =
                folder.loose.get().stream().filter(each -> !each.isTeam()).count() == 1;
        ClassReferences named =
                new ClassReferences(alone ? build.classes.keySet() : Set.of(robot.path() + Listing.CLASS), available);
        return named.loadsByName() ? available : named.reached();
    }

    /** An unfinished file beside a robot does not stop it, nor take it off the oldest Java. */
    private Map<String, byte[]> withoutBrokenFiles(
            ClassHeader robot, Collection<ClassHeader> left, Supplier<Path> fresh) {
        Map<Path, List<String>> causes = new LinkedHashMap<>();
        Build build = compile(left, NEWEST_JAVA, fresh);
        while (!build.errors.isEmpty()) {
            Map<Path, List<String>> earlier = new LinkedHashMap<>(causes);
            Multimaps.asMap(build.errors).forEach((file, errors) -> causes.put(file, firstCause(errors, earlier)));
            if (causes.containsKey(robot.file())) {
                throw failure(robot, causes.get(robot.file()));
            }
            left.removeIf(header -> causes.containsKey(header.file()));
            build = compile(left, NEWEST_JAVA, fresh);
        }
        Map<String, byte[]> classes = classesFor(robot, build);
        boolean hasAll = !left.removeIf(header -> !classes.containsKey(header.path() + Listing.CLASS));
        if (hasAll && !causes.isEmpty()) {
            LOG.warn(
                    "Left out, since they do not compile: {}",
                    causes.keySet().stream().map(Path::getFileName).toList());
        }
        Build oldest = compile(left, OLDEST_JAVA, fresh);
        return oldest.errors.isEmpty() ? classesFor(robot, oldest) : classes;
    }

    /** A file that misses a class that was left out failed because that class did. */
    private static List<String> firstCause(List<String> errors, Map<Path, List<String>> leftOut) {
        List<String> words = Splitter.onPattern("\\W+").splitToList(errors.toString());
        return leftOut.entrySet().stream()
                .filter(file -> words.contains(UserFiles.stem(file.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(errors);
    }

    private static UserError failure(ClassHeader robot, List<String> errors) {
        String advice = "\nPut the JAR of a missing package into "
                + SourceTree.fromWorkingFolder(robot.root().resolve("lib")) + ", or its source beside the robot's";
        return new UserError(Javac.failure(robot.className(), errors)
                + (errors.toString().contains("does not exist") ? advice : ""));
    }

    private Build compile(Collection<ClassHeader> classes, int release, Supplier<Path> fresh) {
        return builds.computeIfAbsent(new Inputs(Set.copyOf(classes), release), unused -> {
            Path output = fresh.get();
            Set<Path> sources = new LinkedHashSet<>();
            for (ClassHeader header : classes) {
                if (header.isSource()) {
                    sources.add(header.file());
                } else {
                    UserFiles.write(
                            output.resolve(header.path() + Listing.CLASS), out -> Files.copy(header.file(), out));
                }
            }
            List<Path> path = new ArrayList<>(List.of(InstallPaths.locate().library("robocode.api"), output));
            path.addAll(folder.libraries());
            ListMultimap<Path, String> errors =
                    new Javac(release, path, List.of()).compile(List.copyOf(sources), output);
            return new Build(SourceTree.contents(output), errors);
        });
    }
}
