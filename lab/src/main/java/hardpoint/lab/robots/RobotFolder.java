package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A folder of robots, such as Robocode's own or an IDE's output. Each kind of file is read when first needed. */
final class RobotFolder {
    /** Where in a folder a robot can be, in the order in which names are looked up. */
    enum Place {
        ARCHIVE,
        LOOSE,
        ARCHIVE_IN_SUBFOLDER
    }

    private static final int MAX_DEPTH = 16;

    private final Path folder;
    private final List<RobotArchive> archives;
    private final Map<Place, List<Listing>> listings = new HashMap<>();
    private final List<String> problems = new ArrayList<>();
    private @Nullable Set<Path> files;

    RobotFolder(Path folder) {
        this.folder = folder;
        archives = UserFiles.list(folder, "").stream()
                .filter(file -> RobotArchive.isArchive(file.toString()) && !Files.isDirectory(file))
                .map(RobotArchive::new)
                .toList();
    }

    List<Listing> listings(Place place) {
        return listings.computeIfAbsent(place, unused -> switch (place) {
            case ARCHIVE -> listingsIn(archives);
            case LOOSE -> loose();
            case ARCHIVE_IN_SUBFOLDER ->
                listingsIn(files().stream()
                        .filter(file -> RobotArchive.isArchive(file.toString())
                                && folder.relativize(file).getNameCount() > 1)
                        .map(RobotArchive::new)
                        .toList());
        });
    }

    /** Why files that were looked at could not be read. */
    List<String> problems() {
        return problems;
    }

    Optional<RobotArchive> archiveNamed(String fileName) {
        return archives.stream()
                .filter(archive -> String.valueOf(archive.file().getFileName()).equals(fileName))
                .findFirst();
    }

    /** An archive that has a robot's class, though it may not list the robot. */
    Optional<RobotArchive> archiveWithClass(String name) {
        return archives.stream()
                .filter(archive -> {
                    try {
                        return archive.hasClass(name);
                    } catch (UserError alreadyAmongProblems) {
                        return false;
                    }
                })
                .findFirst();
    }

    private List<Listing> listingsIn(List<RobotArchive> some) {
        return some.stream()
                .flatMap(archive -> orNote(archive::listings).stream())
                .toList();
    }

    private List<Listing> orNote(Supplier<List<Listing>> reader) {
        try {
            return reader.get();
        } catch (UserError broken) {
            problems.add(String.valueOf(broken.getMessage()));
            return List.of();
        }
    }

    private List<Listing> loose() {
        List<Listing> found = new ArrayList<>();
        Map<Path, Map<String, ClassHeader>> classesByRoot = new LinkedHashMap<>();
        for (Path file : files()) {
            if (file.toString().endsWith(Listing.TEAM)) {
                found.addAll(orNote(() -> List.of(team(file, folder))));
            } else if (file.toString().endsWith(Listing.CLASS)) {
                header(file)
                        .ifPresent(header -> rootOf(file, header)
                                .ifPresent(root -> classesByRoot
                                        .computeIfAbsent(root, key -> new LinkedHashMap<>())
                                        .put(header.path(), header)));
            }
        }
        classesByRoot.forEach((root, classes) -> classes.values().stream()
                .filter(header -> header.isRobot(classes))
                .forEach(header -> found.addAll(orNote(() -> List.of(robot(root, header.path()))))));
        return found;
    }

    /** The robot of one class file, wherever that is. */
    static Listing robot(Path classFile) {
        ClassHeader header =
                header(classFile).orElseThrow(() -> new UserError(classFile + " is not a class file that can be read"));
        Path root = rootOf(classFile, header)
                .orElseThrow(() -> new UserError(
                        classFile + " must be in the folders of its package, as " + header.path() + Listing.CLASS));
        return robot(root, header.path());
    }

    /** As in Robocode, a loose class needs no properties file. */
    static Listing robot(Path root, String path) {
        Path properties = root.resolve(path + Listing.PROPERTIES);
        try {
            return Listing.robot(
                    path,
                    Files.exists(properties) ? Files.newInputStream(properties) : InputStream.nullInputStream(),
                    root);
        } catch (IOException problem) {
            throw UserError.cannot("read", properties, problem);
        }
    }

    /** @param otherwise the folder that the team's package starts in, if no member's class shows it */
    static Listing team(Path teamFile, Path otherwise) {
        Path file = teamFile.toAbsolutePath().normalize();
        try {
            List<String> members = Listing.team(UserFiles.stem(file), Files.newInputStream(file), otherwise)
                    .members();
            Path root = file.getParent();
            while (root != null && !holdsAny(root, members)) {
                root = root.getParent();
            }
            root = root == null ? otherwise.toAbsolutePath().normalize() : root;
            String path = LooseClasses.slashed(root.relativize(file.resolveSibling(UserFiles.stem(file))));
            return Listing.team(path, Files.newInputStream(file), root);
        } catch (IOException problem) {
            throw UserError.cannot("read", teamFile, problem);
        }
    }

    private static boolean holdsAny(Path root, List<String> names) {
        return names.stream().anyMatch(name -> LooseClasses.exists(root, Listing.pathOf(name)));
    }

    private static Optional<ClassHeader> header(Path file) {
        try {
            return ClassHeader.read(Files.readAllBytes(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The folder that a class's package starts in. */
    private static Optional<Path> rootOf(Path classFile, ClassHeader header) {
        Path file = classFile.toAbsolutePath().normalize();
        if (!LooseClasses.slashed(file).endsWith("/" + header.path() + Listing.CLASS)) {
            return Optional.empty();
        }
        long depth = header.path().chars().filter(each -> each == '/').count();
        return Optional.of(file.resolve("../".repeat((int) depth + 1)).normalize());
    }

    private Set<Path> files() {
        if (files == null) {
            Set<Path> found = new TreeSet<>();
            try {
                Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                        // Robocode keeps robots' saved files, and copies of its own, in such folders.
                        String name = String.valueOf(directory.getFileName());
                        boolean skipped = !directory.equals(folder) && (name.startsWith(".") || name.endsWith(".data"));
                        return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile()) {
                            found.add(file);
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException problem) {
                        problems.add("cannot read " + file);
                        return FileVisitResult.CONTINUE;
                    }
                });
            } catch (IOException problem) {
                throw UserError.cannot("list", folder, problem);
            }
            files = found;
        }
        return files;
    }
}
