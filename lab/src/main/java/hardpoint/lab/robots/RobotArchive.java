package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.javac.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A JAR or ZIP file of robots. */
final class RobotArchive implements Listing.Holder {
    private final Path file;
    private @Nullable Path copy;
    private @Nullable List<RobotArchive> inner;

    RobotArchive(Path file) {
        this.file = SourceTree.fromWorkingFolder(file);
    }

    static boolean isArchive(Object file) {
        String lower = file.toString().toLowerCase(Locale.ROOT);
        return lower.endsWith(".jar") || lower.endsWith(".zip");
    }

    /** Its teams, and each class that has a properties file beside it. */
    List<Listing> listings() {
        return listingsIn(file);
    }

    private List<Listing> listingsIn(Path archive) {
        List<Listing> listings = new ArrayList<>();
        read(archive, RobotArchive::isListed)
                .forEach((name, bytes) -> listings.add(Listing.of(name, bytes, file, this)));
        return listings;
    }

    private static boolean isListed(String name, ZipFile zip) {
        return Listing.isTeamFile(name)
                || (name.endsWith(Listing.PROPERTIES)
                        && zip.getEntry(name.replaceFirst("\\.properties$", Listing.CLASS)) != null);
    }

    Map<String, byte[]> classes() {
        return read(file, (name, zip) -> name.endsWith(Listing.CLASS));
    }

    List<ClassHeader> headers() {
        return classes().values().stream()
                .flatMap(bytes -> ClassHeader.read(bytes, file).stream())
                .toList();
    }

    boolean hasClass(String className) {
        String wanted = Listing.pathOf(className) + Listing.CLASS;
        return !read(file, (name, zip) -> name.equals(wanted)).isEmpty();
    }

    /** Says so if it has the class of a robot that it does not list. */
    Optional<String> lacksProperties(Predicate<String> className) {
        return ClassHeader.robotsAmong(headers()).stream()
                .filter(robot -> className.test(robot.className()))
                .findFirst()
                .map(robot -> file + " has " + robot.path() + ".class but no " + robot.path() + ".properties beside it,"
                        + " which Robocode needs in a JAR. Unpack it and give the folder, or add that file, with the lines robot.classname="
                        + robot.className() + " and robot.version=1.0");
    }

    @Override
    public Path jarOf(Listing robot, Supplier<Path> fresh) {
        if (copy == null) {
            copy = fresh.get();
            UserFiles.write(copy, out -> Files.copy(file, out));
        }
        // A team's members are listed with no version, and perhaps not at all.
        if (!robot.version().isEmpty() && !listingsIn(copy).contains(robot)) {
            throw new UserError(file + " changed while it was being read; run the command again");
        }
        return copy;
    }

    /** A team's JAR often holds its members' JARs. */
    @Override
    public Optional<Listing> member(String className, Supplier<Path> fresh) {
        if (inner == null) {
            inner = new ArrayList<>(List.of(this));
            for (byte[] bytes : read(file, (name, zip) -> isArchive(name)).values()) {
                Path extracted = fresh.get();
                UserFiles.write(extracted, out -> out.write(bytes));
                inner.add(new RobotArchive(extracted));
            }
        }
        return inner.stream()
                .filter(archive -> archive.hasClass(className))
                .findFirst()
                .map(archive -> new Listing(className, "", archive.file, List.of(), archive));
    }

    private static Map<String, byte[]> read(Path archive, BiPredicate<String, ZipFile> wanted) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                // macOS adds a "._" twin of each file that it zips.
                if (!entry.getName().contains("/._") && wanted.test(entry.getName(), zip)) {
                    entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                }
            }
            return entries;
        } catch (IOException problem) {
            throw UserError.cannot("open the JAR", archive, problem);
        }
    }
}
