package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A JAR or ZIP file of robots. */
record RobotArchive(Path file) {
    private interface Reader<T> {
        T read(ZipFile zip) throws IOException;
    }

    static boolean isArchive(String fileName) {
        String lower = fileName.toLowerCase(Locale.ROOT);
        return lower.endsWith(".jar") || lower.endsWith(".zip");
    }

    /** Its teams, then each class that has a properties file beside it. */
    List<Listing> listings() {
        return read(zip -> {
            Set<Listing> listings = new LinkedHashSet<>();
            for (String path : paths(zip, Listing.TEAM)) {
                listings.add(Listing.team(path, open(zip, path + Listing.TEAM), file));
            }
            for (String path : paths(zip, Listing.PROPERTIES)) {
                if (zip.getEntry(path + Listing.CLASS) != null) {
                    listings.add(Listing.robot(path, open(zip, path + Listing.PROPERTIES), file));
                }
            }
            return List.copyOf(listings);
        });
    }

    /** The team or robot that the file stands for. */
    Listing only() {
        List<Listing> all = listings();
        // Some JARs carry helper robots, but are named after the real one.
        Optional<Listing> named = all.stream()
                .filter(each -> UserFiles.stem(file).startsWith(each.className() + "_"))
                .reduce((first, other) ->
                        other.className().length() > first.className().length() ? other : first);
        if (all.isEmpty()) {
            throw new UserError(
                    firstRobotClass().map(this::lacksProperties).orElse(file + " holds no robot and no team"));
        }
        return named.orElseGet(() -> RobotFinder.only(all, file));
    }

    boolean hasClass(String name) {
        return read(zip -> zip.getEntry(Listing.pathOf(name) + Listing.CLASS) != null);
    }

    String lacksProperties(String className) {
        String path = Listing.pathOf(className);
        return file + " has " + path + Listing.CLASS + " but no " + path + Listing.PROPERTIES
                + " beside it, which Robocode needs in a JAR. That file must hold the lines robot.classname="
                + className + " and robot.version=1.0 (or any other version)";
    }

    /** Extracts the JARs that it holds, as a team's often does. */
    List<RobotArchive> innerArchives(Supplier<Path> freshFile) {
        return read(zip -> {
            List<RobotArchive> inner = new ArrayList<>();
            for (ZipEntry entry :
                    zip.stream().filter(each -> isArchive(each.getName())).toList()) {
                Path copy = freshFile.get();
                Files.copy(zip.getInputStream(entry), copy);
                inner.add(new RobotArchive(copy));
            }
            return inner;
        });
    }

    private Optional<String> firstRobotClass() {
        return read(zip -> {
            Map<String, ClassHeader> classes = new HashMap<>();
            for (String path : paths(zip, Listing.CLASS)) {
                ClassHeader.read(open(zip, path + Listing.CLASS).readAllBytes())
                        .ifPresent(header -> classes.put(path, header));
            }
            return classes.values().stream()
                    .filter(header -> header.isRobot(classes))
                    .map(header -> header.path().replace('/', '.'))
                    .sorted()
                    .findFirst();
        });
    }

    private static InputStream open(ZipFile zip, String name) throws IOException {
        return zip.getInputStream(zip.getEntry(name));
    }

    private static List<String> paths(ZipFile zip, String ending) {
        return zip.stream()
                .map(ZipEntry::getName)
                // macOS adds a "._" twin of each file that it zips.
                .filter(name -> name.endsWith(ending) && !name.contains("/._"))
                .map(name -> name.substring(0, name.length() - ending.length()))
                .toList();
    }

    private <T> T read(Reader<T> reader) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return reader.read(zip);
        } catch (IOException problem) {
            throw UserError.cannot("open the robot JAR", file, problem);
        }
    }
}
