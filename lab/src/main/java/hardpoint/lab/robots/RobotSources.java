package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A plain robot's Java source: a folder as Maven, Gradle, an IDE or Robocode's editor lays it out, or one file in it.
 *
 * @param place the folder or file that the user named
 */
record RobotSources(Path place, List<Path> files) {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");
    private static final Pattern TEST_IMPORT = Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?org\\.(junit|testng)");
    private static final Pattern RESOURCE = Pattern.compile(".*(\\.properties|\\.team|\\.data/.*)");

    /** Empty if there is no Java source at the place. */
    static Optional<RobotSources> at(Path place) {
        Stream<Path> searched = Files.isDirectory(place)
                ? Stream.of(place.resolve("src/main/java"), place.resolve("main/java"), place.resolve("src"), place)
                : Stream.of(place);
        return searched.map(SourceTree::javaFiles)
                .map(files -> files.stream()
                        .filter(file -> !TEST_IMPORT.matcher(Javac.text(file)).find())
                        .toList())
                .filter(files -> !files.isEmpty())
                .findFirst()
                .map(files -> new RobotSources(place, files));
    }

    /** Compiles into a fresh folder, so that no class file from an earlier build takes part. */
    Listing compile(Path output) {
        List<Path> roots = files.stream().map(RobotSources::rootOf).distinct().toList();
        new Javac(List.of(InstallPaths.locate().library("robocode.api")), roots, List.of())
                .compile(files, output, place);
        for (Path root : roots) {
            copyResources(root, output);
            if (root.endsWith("main/java")) {
                copyResources(root.resolveSibling("resources"), output);
            }
        }
        List<Listing> found = new RobotFolder(output).listings(RobotFolder.Place.LOOSE);
        if (!Files.isDirectory(place)) {
            found = found.stream()
                    .filter(listing ->
                            !listing.isTeam() && ("." + listing.className()).endsWith("." + UserFiles.stem(place)))
                    .toList();
        }
        if (found.isEmpty()) {
            throw new UserError(place + " has no class that extends one of Robocode's, such as AdvancedRobot");
        }
        if (found.size() > 1 && found.stream().noneMatch(Listing::isTeam)) {
            throw new UserError(place + " holds " + found.size() + " robots; give the .java file of one of "
                    + found.stream().map(Listing::className).collect(Collectors.joining(", ")));
        }
        return RobotFinder.only(found, place);
    }

    private static void copyResources(Path root, Path output) {
        SourceTree.files(root).forEach((name, file) -> {
            if (RESOURCE.matcher(name).matches()) {
                UserFiles.write(output.resolve(name), out -> Files.copy(file, out));
            }
        });
    }

    /** The folder that a file's package starts in, or its own folder if it is not in those of its package. */
    private static Path rootOf(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("").normalize();
        Matcher declared = PACKAGE.matcher(Javac.text(file));
        String packagePath = declared.find() ? declared.group(1).replace('.', '/') : "";
        return !packagePath.isEmpty() && LooseClasses.slashed(folder).endsWith("/" + packagePath)
                ? folder.resolve(packagePath.replaceAll("[^/]+", "..")).normalize()
                : folder;
    }
}
