package hardpoint.lab.robots;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * A folder of robots as sources, classes or JARs, laid out by Robocode, an IDE, Maven or Gradle, or not at all. Each
 * kind of file is read when first needed.
 */
final class RobotFolder implements Listing.Holder {
    private static final Pattern NO_CODE =
            Pattern.compile("\\.data/|(^|/)(src/test/(java|kotlin|resources)|test-classes|classes/\\w+/test)/");
    private static final Pattern BUILD_OUTPUT = Pattern.compile("(^|/)(bin|build|classes|out|target)/");
    /** Not Robocode's own JARs, nor the one that Gradle builds. */
    private static final Pattern LIBRARY = Pattern.compile("(^|/)(?<!build/)libs?/(?!robocode)[^/]+\\.jar$");
    /** The folders between a project's own and the one that its packages start in. */
    private static final Pattern LAYOUT = Pattern.compile(".*[/\\\\](src|main|java|kotlin|bin|build|classes|target)");
    /** Packages may start in a home folder, and the other projects there are mostly not in folders like these. */
    private static final Pattern IN_PACKAGE = Pattern.compile("\\.\\./.*|((?!src/)[\\p{L}\\w]+/)*+[^/]+(\\.data/.*)?");

    final Supplier<List<Listing>> inArchives = Suppliers.memoize(() -> listingsOf(archives()));
    final Supplier<List<Listing>> loose = Suppliers.memoize(this::readLoose);
    final Supplier<List<Listing>> inDeeperArchives = Suppliers.memoize(this::readDeeperArchives);
    final Supplier<List<ClassHeader>> headers = Suppliers.memoize(this::readHeaders);

    private final Path folder;
    /** By their paths from the folder. */
    private final Supplier<SortedMap<String, Path>> files;

    private final List<RobotArchive> emptyArchives = new ArrayList<>();
    private final RobotPacker packer = new RobotPacker(this);

    /** @param folder or one archive */
    RobotFolder(Path folder, Predicate<Path> wanted) {
        this.folder = folder.toAbsolutePath().normalize();
        files = Suppliers.memoize(() -> readFiles(wanted));
    }

    /** The folder that holds what the robots at a path need, which is above the path if their packages start there. */
    static RobotFolder around(Path place) {
        Path given = Files.isDirectory(place) ? place : place.resolveSibling("");
        Stream<Path> roots = Listing.isTeamFile(place)
                ? Stream.iterate(given, Objects::nonNull, Path::getParent).filter(above -> hasMember(above, place))
                : SourceTree.files(place).values().stream()
                        .flatMap(file -> ClassHeader.in(List.of(file)).stream())
                        .map(ClassHeader::root);
        Path root = roots.findFirst().filter(given::startsWith).orElse(given);
        Predicate<Path> near = file -> file.startsWith(given)
                || IN_PACKAGE.matcher(SourceTree.name(root, file)).matches();
        return new RobotFolder(
                root, place.toString().endsWith(Listing.CLASS) ? near.and(file -> !Javac.isSource(file)) : near);
    }

    private static boolean hasMember(Path root, Path team) {
        return Listing.settings(team).list(Listing.MEMBERS).stream()
                .map(Listing::pathOf)
                .flatMap(path -> Stream.of(path + ".java", "java/" + path + ".java", path + Listing.CLASS))
                .anyMatch(name -> new File(root.toFile(), name).isFile());
    }

    private SortedMap<String, Path> readFiles(Predicate<Path> wanted) {
        SortedMap<String, Path> found = SourceTree.files(folder);
        // Build tools keep resources and libraries outside the folder that packages start in.
        for (Path up = folder; LAYOUT.matcher(up.toString()).matches(); up = up.resolveSibling("")) {
            Stream.of("resources", "lib", "libs")
                    .map(up::resolveSibling)
                    .flatMap(beside -> SourceTree.files(beside).values().stream())
                    .filter(file -> !Javac.isSource(file) && !file.toString().endsWith(Listing.CLASS))
                    .forEach(file -> found.put(SourceTree.name(folder, file), file));
        }
        found.values().removeIf(wanted.negate());
        return found;
    }

    private Stream<Path> filesNamed(Predicate<String> name) {
        return Maps.filterKeys(files.get(), name::test).values().stream();
    }

    /** Those that are directly in it. */
    Stream<Path> archives() {
        return (Files.isRegularFile(folder) ? Stream.of(folder) : UserFiles.list(folder, "").stream())
                .filter(file -> RobotArchive.isArchive(file) && !Files.isDirectory(file));
    }

    private List<Listing> readDeeperArchives() {
        return listingsOf(
                filesNamed(name -> RobotArchive.isArchive(name) && name.contains("/") && !name.startsWith("..")));
    }

    private List<Listing> listingsOf(Stream<Path> archives) {
        List<Listing> all = new ArrayList<>();
        archives.map(RobotArchive::new)
                .forEach(archive -> unlessBroken(archive::listings).forEach(listings -> {
                    all.addAll(listings);
                    if (listings.isEmpty()) {
                        emptyArchives.add(archive);
                    }
                }));
        return all;
    }

    /** One bad file must not keep the other robots from being found. */
    private static <T> Stream<T> unlessBroken(Supplier<T> reader) {
        try {
            return Stream.of(reader.get());
        } catch (UserError broken) {
            LoggerFactory.getLogger(RobotFolder.class).warn("Skipped: {}", broken.getMessage());
            return Stream.empty();
        }
    }

    /** Once it has been searched for a robot, explains a file of that name, or an archive that lists nothing. */
    Optional<String> whyNotListed(String className) {
        String stem = className.replaceAll(".*\\.|[^\\p{L}\\w]", "");
        return Stream.concat(
                        code().filter(file -> file.endsWith(stem + ".kt") || file.endsWith(stem + ".java"))
                                .filter(file ->
                                        loose.get().stream().map(Listing::file).noneMatch(file::equals))
                                .map(file -> SourceTree.fromWorkingFolder(file) + " "
                                        + PathResolver.whyNoRobot(file, headers.get())),
                        emptyArchives.stream().flatMap(archive -> archive.lacksProperties(className::equals).stream()))
                .findFirst();
    }

    List<Path> libraries() {
        return filesNamed(LIBRARY.asPredicate()).toList();
    }

    /** Where there is source, what was built from it earlier takes no part. */
    private Stream<Path> code() {
        boolean hasSource = files.get().values().stream().anyMatch(Javac::isSource);
        return filesNamed(NO_CODE.asPredicate().negate())
                .filter(file -> !hasSource || Javac.isSource(file) || !isBuildOutput(file));
    }

    private boolean isBuildOutput(Path file) {
        return BUILD_OUTPUT.matcher(SourceTree.name(folder, file)).find();
    }

    private List<ClassHeader> readHeaders() {
        List<ClassHeader> all = ClassHeader.in(code().toList());
        List<String> sources = all.stream()
                .filter(ClassHeader::isSource)
                .map(ClassHeader::path)
                .toList();
        all.removeIf(
                header -> !header.isSource() && sources.contains(header.path().replaceFirst("\\$.*", "")));
        return all;
    }

    private List<Listing> readLoose() {
        List<ClassHeader> known = new ArrayList<>(headers.get());
        libraries().forEach(jar -> unlessBroken(new RobotArchive(jar)::headers).forEach(known::addAll));
        return Stream.concat(
                        ClassHeader.robotsAmong(known).stream()
                                .filter(header -> !RobotArchive.isArchive(header.file()))
                                .flatMap(header -> unlessBroken(() -> robot(header))),
                        code().filter(Listing::isTeamFile).flatMap(file -> unlessBroken(() -> team(file))))
                .toList();
    }

    private Listing robot(ClassHeader header) {
        return Listing.of(header.path() + Listing.PROPERTIES, propertiesOf(header), header.file(), this);
    }

    Listing team(Path file) {
        String name = headers.get().stream()
                .filter(header -> header.folder().equals(file.getParent()))
                .findFirst()
                .map(header -> header.packagePath() + file.getFileName())
                .orElse(SourceTree.name(folder, file).replaceFirst("^(.*/)?(src|java|resources)/", ""));
        return Listing.of(name, SourceTree.bytes(file), file, this);
    }

    /** As in Robocode, a loose robot needs no properties file. In a JAR it needs one that names its class. */
    byte[] propertiesOf(ClassHeader robot) {
        String text = resource(robot, Listing.PROPERTIES)
                .map(SourceTree::bytes)
                .map(SourceTree::text)
                .orElse("");
        String line = "robot.classname=" + robot.className() + "\n";
        return (text.contains("robot.classname") ? text : line + text).getBytes(StandardCharsets.UTF_8);
    }

    /** A robot's properties file or data folder: beside its own file, or else in any folders that spell its package. */
    Optional<Path> resource(ClassHeader robot, String ending) {
        Path beside = robot.folder()
                .resolve(robot.path().substring(robot.packagePath().length()) + ending);
        String spelt = (robot.packagePath().isEmpty() ? "resources/" : "") + robot.path() + ending;
        return Files.exists(beside)
                ? Optional.of(beside)
                : files.get().keySet().stream()
                        .filter(name -> ("/" + name + "/").contains("/" + spelt + "/"))
                        .map(name -> folder.resolve(name.substring(0, name.indexOf(spelt)) + spelt)
                                .normalize())
                        .filter(file -> isNearest(robot, file))
                        .min(Comparator.comparing(this::isBuildOutput)
                                .thenComparing(file -> SourceTree.distance(robot.file(), file)));
    }

    /** Whether no other version of a robot in the folder has a better claim to a file. */
    private boolean isNearest(ClassHeader robot, Path file) {
        return headers.get().stream()
                .filter(other -> other.path().equals(robot.path()))
                .allMatch(other -> SourceTree.distance(file, robot.file()) <= SourceTree.distance(file, other.file()));
    }

    @Override
    public Path jarOf(Listing robot, Supplier<Path> fresh) {
        return packer.pack(robot, fresh);
    }

    @Override
    public Optional<Listing> member(String className, Supplier<Path> fresh) {
        return loose.get().stream()
                .filter(listing -> !listing.isTeam() && listing.className().equals(className))
                .findFirst();
    }
}
