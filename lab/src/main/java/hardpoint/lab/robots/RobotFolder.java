package hardpoint.lab.robots;

import com.google.common.base.Suppliers;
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
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of robots as sources, classes or JARs, laid out by Robocode, an IDE, Maven or Gradle, or not at all. Each
 * kind of file is read when first needed.
 */
final class RobotFolder implements Listing.Holder {
    /** Where in a folder a robot can be, in the order in which names are looked up. */
    enum Place {
        ARCHIVE,
        LOOSE,
        ARCHIVE_IN_SUBFOLDER
    }

    private static final Pattern NO_CODE = Pattern.compile("\\.data/|(^|/)(src/test|test-classes|classes/\\w+/test)/");
    private static final Pattern BUILD_OUTPUT = Pattern.compile("(^|/)(bin|build|classes|out|target)/");
    /** The folders between a project's own and the one that its packages start in. */
    private static final Pattern LAYOUT = Pattern.compile("src|main|java|kotlin|bin|build|classes|target");

    private final Path folder;
    private final Supplier<List<Path>> files;
    private final Supplier<List<ClassHeader>> headers = Suppliers.memoize(this::readHeaders);
    private final Map<Place, List<Listing>> listings = new EnumMap<>(Place.class);
    private final Set<String> problems = new LinkedHashSet<>();
    private final RobotPacker packer = new RobotPacker(this);

    RobotFolder(Path folder, Predicate<Path> wanted) {
        this.folder = folder.toAbsolutePath().normalize();
        files = Suppliers.memoize(() -> Stream.concat(SourceTree.files(this.folder).values().stream(), filesBeside())
                .filter(wanted)
                .distinct()
                .toList());
    }

    /** The folder that holds what the robots at a path need, which is above the path if their packages start there. */
    static RobotFolder around(Path place) {
        Path given = Files.isDirectory(place) ? place : place.resolveSibling("");
        Stream<Path> code = SourceTree.files(place).values().stream();
        Path root = (place.toString().endsWith(Listing.TEAM) ? membersFiles(place) : code)
                .flatMap(file -> ClassHeader.in(List.of(file)).stream())
                .map(header -> header.root().endsWith("main/java") && !given.startsWith(header.root())
                        ? header.root().resolveSibling("")
                        : header.root())
                .findFirst()
                .filter(given::startsWith)
                .orElse(given);
        boolean classesOnly = place.toString().endsWith(Listing.CLASS);
        // The root may be a home folder, whose other projects are not in folders that could be packages.
        Pattern inPackage = Pattern.compile("(\\.\\./.*)|((?!src/)[\\p{L}\\w]+/)*+([^/]+|[^/]+\\.data/.*)");
        return new RobotFolder(
                root,
                file -> !(classesOnly && Javac.isSource(file))
                        && (file.startsWith(given)
                                || inPackage
                                        .matcher(SourceTree.name(root, file))
                                        .matches()));
    }

    /** The sources or classes of a team's members, in the folders at and above its file. */
    private static Stream<Path> membersFiles(Path team) {
        List<String> members =
                Listing.settings(SourceTree.bytes(team), team.toString()).list(Listing.MEMBERS);
        return Stream.iterate(team.getParent(), above -> above != null, Path::getParent)
                .flatMap(above -> members.stream()
                        .map(Listing::pathOf)
                        .flatMap(path -> Stream.of(path + ".java", "java/" + path + ".java", path + Listing.CLASS))
                        .map(name -> new File(above.toFile(), name)))
                .filter(File::isFile)
                .map(File::toPath);
    }

    /** Build tools keep resources and libraries outside the folder that packages start in. */
    private Stream<Path> filesBeside() {
        return Stream.iterate(
                        folder,
                        each -> LAYOUT.matcher(String.valueOf(each.getFileName()))
                                .matches(),
                        Path::getParent)
                .flatMap(each -> Stream.of("resources", "lib", "libs").map(each::resolveSibling))
                .flatMap(beside -> SourceTree.files(beside).values().stream())
                .filter(file -> !Javac.isSource(file) && !file.toString().endsWith(Listing.CLASS));
    }

    List<Listing> listings(Place place) {
        return listings.computeIfAbsent(
                place,
                unused -> place == Place.LOOSE
                        ? loose()
                        : archives(place)
                                .flatMap(archive -> orNote(archive::listings))
                                .toList());
    }

    Path path() {
        return folder;
    }

    /** Says so if an archive has a robot's class, but does not list it. */
    Optional<String> whyNotListed(String className) {
        return archives(Place.ARCHIVE)
                .flatMap(archive -> orNote(() ->
                        archive.hasClass(className) ? List.of(archive.lacksProperties(className)) : List.<String>of()))
                .findFirst();
    }

    /** Why files that were looked at could not be read. */
    Set<String> problems() {
        return problems;
    }

    /** In place of the folder there may be one archive. */
    private Stream<RobotArchive> archives(Place place) {
        Stream<Path> found = place == Place.ARCHIVE
                ? (Files.isRegularFile(folder) ? Stream.of(folder) : UserFiles.list(folder, "").stream())
                : files.get().stream()
                        .filter(file -> file.startsWith(folder)
                                && SourceTree.name(folder, file).contains("/"));
        return found.filter(file -> RobotArchive.isArchive(file) && !Files.isDirectory(file))
                .map(file -> new RobotArchive(SourceTree.fromWorkingFolder(file)));
    }

    <T> Stream<T> orNote(Supplier<List<T>> reader) {
        try {
            return reader.get().stream();
        } catch (UserError broken) {
            problems.add(String.valueOf(broken.getMessage()));
            return Stream.empty();
        }
    }

    /** The JARs in folders named {@code lib} or {@code libs}, but for Robocode's own and the one that Gradle builds. */
    List<Path> libraries() {
        return files.get().stream()
                .filter(file -> SourceTree.name(folder, file).matches("(.*/)?(?<!build/)libs?/(?!robocode)[^/]+\\.jar"))
                .toList();
    }

    /** Where there is source, what was built from it earlier takes no part. */
    private List<Path> code() {
        boolean hasSource = files.get().stream().anyMatch(Javac::isSource);
        return files.get().stream()
                .filter(file -> !NO_CODE.matcher(SourceTree.name(folder, file)).find())
                .filter(file -> !hasSource || Javac.isSource(file) || !isBuildOutput(file))
                .toList();
    }

    private boolean isBuildOutput(Path file) {
        return BUILD_OUTPUT.matcher(SourceTree.name(folder, file)).find();
    }

    private List<ClassHeader> readHeaders() {
        List<ClassHeader> all = ClassHeader.in(code());
        Set<String> sources = all.stream()
                .filter(ClassHeader::isSource)
                .map(ClassHeader::path)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(header ->
                        header.isSource() || !sources.contains(header.path().replaceFirst("\\$.*", "")))
                .toList();
    }

    List<ClassHeader> headers() {
        return headers.get();
    }

    private List<Listing> loose() {
        List<ClassHeader> known = new ArrayList<>(headers());
        libraries().forEach(jar -> orNote(new RobotArchive(jar)::headers).forEach(known::add));
        Stream<Supplier<Listing>> robots = ClassHeader.robotsAmong(known).stream()
                .filter(header -> !RobotArchive.isArchive(header.file()))
                .map(header -> () ->
                        Listing.of(header.path() + Listing.PROPERTIES, propertiesOf(header), header.file(), this));
        Stream<Supplier<Listing>> teams = code().stream()
                .filter(file -> file.toString().endsWith(Listing.TEAM))
                .map(file -> () -> team(file));
        return Stream.concat(robots, teams)
                .flatMap(reader -> orNote(() -> List.of(reader.get())))
                .toList();
    }

    Listing team(Path file) {
        String name = headers().stream()
                .filter(header -> header.folder().equals(file.getParent()))
                .findFirst()
                .map(header -> header.packagePath() + file.getFileName())
                .orElse(SourceTree.name(folder, file).replaceFirst("^(.*/)?(src|java|resources)/", ""));
        return Listing.of(name, SourceTree.bytes(file), file, this);
    }

    /** As in Robocode, a loose robot needs no properties file. In a JAR it needs one that names its class. */
    byte[] propertiesOf(ClassHeader robot) {
        byte[] own = resource(robot, Listing.PROPERTIES).map(SourceTree::bytes).orElse(new byte[0]);
        String text = new String(own, StandardCharsets.UTF_8).replace("\uFEFF", "");
        String line = "robot.classname=" + robot.className() + "\n";
        return (text.contains("robot.classname") ? text : line + text).getBytes(StandardCharsets.UTF_8);
    }

    /** A robot's properties file or data folder: beside its own file, or else in any folders that spell its package. */
    Optional<Path> resource(ClassHeader robot, String ending) {
        String name = robot.path().substring(robot.packagePath().length()) + ending;
        String spelt = (robot.packagePath().isEmpty() ? "/resources/" : "/") + robot.path() + ending;
        Stream<Path> elsewhere = files.get().stream()
                .map(file -> "./" + SourceTree.name(folder, file) + "/")
                .filter(path -> path.contains(spelt + "/"))
                .map(path -> folder.resolve(path.substring(0, path.indexOf(spelt + "/")) + spelt)
                        .normalize())
                .sorted(Comparator.comparing(this::isBuildOutput).thenComparing(robot::distanceTo));
        return Stream.concat(Stream.of(robot.folder().resolve(name)).filter(Files::exists), elsewhere)
                .findFirst();
    }

    @Override
    public Path jarOf(Listing robot, Supplier<Path> fresh) {
        String path = Listing.pathOf(robot.className());
        return packer.pack(
                headers().stream()
                        .filter(header -> header.file().equals(robot.file())
                                && header.path().equals(path))
                        .findFirst()
                        .orElseThrow(),
                fresh);
    }

    @Override
    public Optional<Listing> member(String className, Supplier<Path> fresh) {
        return listings(Place.LOOSE).stream()
                .filter(listing -> !listing.isTeam() && listing.className().equals(className))
                .findFirst();
    }
}
