package hardpoint.lab.robots;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Finds robots and teams by path, or by name in the user's folders and among the sample robots. */
public final class RobotFinder {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    /** Puts 1.2 before 1.10, as Robocode does. */
    private static final Comparator<String> NUMERIC_ORDER = Comparator.comparing(
            name -> NUMBER.matcher(name).replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0')));

    private final List<RobotFolder> folders;
    private final List<Listing> samples;
    private final RobotCopies copies = new RobotCopies(this::findMember);
    private final Map<RobotSources, Listing> compiled = new HashMap<>();
    private final Set<String> reportedProblems = new HashSet<>();

    public RobotFinder(Path samples, List<Path> folders) {
        this.samples = new RobotArchive(samples).listings();
        this.folders = folders.stream().map(RobotFolder::new).toList();
    }

    /**
     * Takes a path, a JAR's file name, {@code package.Class version}, or the class alone where one version exists. A
     * name may end as Robocode shows it, in a star for loose class files or in the number of a copy.
     */
    public Optional<Robot> find(String typed) {
        return byPath(typed).map(copies::of).or(() -> byName(typed, listing -> true));
    }

    private Optional<Robot> findMember(String name) {
        return byName(name, listing -> !listing.isTeam());
    }

    private Optional<Listing> byPath(String typed) {
        File file = new File(typed);
        Optional<RobotSources> sources = file.exists() ? RobotSources.at(file.toPath()) : Optional.empty();
        if (sources.isPresent()) {
            return Optional.of(compiled.computeIfAbsent(sources.get(), each -> each.compile(copies.fresh())));
        }
        if (file.isDirectory()) {
            List<Listing> loose = new RobotFolder(file.toPath()).listings(RobotFolder.Place.LOOSE);
            return loose.isEmpty() ? Optional.empty() : Optional.of(only(loose, file.toPath()));
        }
        if (!file.isFile()) {
            return Optional.empty();
        }
        Path path = file.toPath();
        if (typed.endsWith(Listing.TEAM)) {
            return Optional.of(RobotFolder.team(path, path.toAbsolutePath().resolveSibling("")));
        }
        if (typed.endsWith(Listing.CLASS) || typed.endsWith(Listing.PROPERTIES)) {
            return Optional.of(RobotFolder.robot(path.resolveSibling(UserFiles.stem(path) + Listing.CLASS)));
        }
        return RobotArchive.isArchive(typed) ? Optional.of(new RobotArchive(path).only()) : Optional.empty();
    }

    /** The one team among some listings, or else the one robot. */
    static Listing only(List<Listing> listings, Path source) {
        List<Listing> teams = listings.stream().filter(Listing::isTeam).toList();
        List<Listing> candidates = teams.isEmpty() ? listings : teams;
        if (candidates.size() != 1) {
            throw new UserError(source + " holds " + candidates.size() + (teams.isEmpty() ? " robots" : " teams")
                    + "; give its folder with --robots, and name one of " + namesOf(candidates));
        }
        return candidates.get(0);
    }

    private Optional<Robot> byName(String typed, Predicate<Listing> allowed) {
        String spaced = RobotNames.spaced(typed);
        if (RobotArchive.isArchive(spaced)) {
            List<Listing> files = folders.stream()
                    .flatMap(folder -> folder.archiveNamed(spaced).stream())
                    .map(RobotArchive::only)
                    .toList();
            String stem = spaced.substring(0, spaced.lastIndexOf('.'));
            return sameRobot(files).or(() -> byName(stem, allowed));
        }
        String unnumbered = spaced.replaceFirst(" ?\\(\\d+\\)$", "");
        String name = unnumbered.replace("*", "").strip();
        List<Predicate<Listing>> matchers = Stream.<Predicate<Listing>>of(
                        listing ->
                                listing.name().equals(spaced) || listing.name().equals(name),
                        listing -> listing.name().replace(' ', '_').equals(name),
                        listing -> listing.className().equals(name))
                .map(allowed::and)
                .toList();
        Optional<Robot> starred = unnumbered.contains("*")
                ? first(matchers, matcher -> inFolders(RobotFolder.Place.LOOSE, matcher))
                : Optional.empty();
        return starred.or(() -> first(
                matchers,
                matcher -> first(List.of(RobotFolder.Place.values()), place -> inFolders(place, matcher))
                        .or(() -> sameRobot(samples.stream().filter(matcher).toList()))));
    }

    private static <T> Optional<Robot> first(List<T> options, Function<T, Optional<Robot>> search) {
        return options.stream().map(search).flatMap(Optional::stream).findFirst();
    }

    private Optional<Robot> inFolders(RobotFolder.Place place, Predicate<Listing> matcher) {
        List<Listing> found = new ArrayList<>();
        for (RobotFolder folder : folders) {
            List<Listing> matches =
                    folder.listings(place).stream().filter(matcher).toList();
            checkOneVersion(matches);
            // Other JARs may carry a copy of a robot, and a team may be named after its leader.
            found.addAll(preferring(Listing::isTeam, preferring(RobotFinder::namesItsFile, matches)));
        }
        return sameRobot(found);
    }

    private static boolean namesItsFile(Listing listing) {
        return UserFiles.stem(listing.source()).equals(listing.name().replace(' ', '_'));
    }

    private static List<Listing> preferring(Predicate<Listing> better, List<Listing> listings) {
        return listings.stream().anyMatch(better)
                ? listings.stream().filter(better).toList()
                : listings;
    }

    private Optional<Robot> sameRobot(List<Listing> found) {
        checkOneVersion(found);
        for (Listing other : found) {
            if (!copies.of(other).key().equals(copies.of(found.get(0)).key())) {
                throw new UserError("two different robots are named " + other.name() + ", in "
                        + found.get(0).source() + " and in " + other.source()
                        + "; remove one, or give the path of the one that you mean");
            }
        }
        return found.stream().findFirst().map(copies::of);
    }

    private static void checkOneVersion(List<Listing> found) {
        if (found.stream().map(Listing::name).distinct().count() > 1) {
            throw new UserError(found.get(0).className() + " has several versions; name one of " + namesOf(found));
        }
    }

    private static String namesOf(List<Listing> listings) {
        return listings.stream()
                .map(Listing::name)
                .distinct()
                .sorted(NUMERIC_ORDER)
                .collect(Collectors.joining(", "));
    }

    /** A clause for an error about a name that was not found. It also logs the files that could not be read. */
    public String hint(String typed) {
        List<Listing> all = new ArrayList<>(samples);
        for (RobotFolder folder : folders) {
            Stream.of(RobotFolder.Place.values()).map(folder::listings).forEach(all::addAll);
            folder.problems().stream()
                    .filter(reportedProblems::add)
                    .forEach(problem ->
                            LoggerFactory.getLogger(RobotFinder.class).warn("{}", problem));
        }
        String className = Listing.classOf(RobotNames.tidy(typed));
        if (all.stream().noneMatch(listing -> listing.className().equals(className))) {
            for (RobotFolder folder : folders) {
                Optional<RobotArchive> archive = folder.archiveWithClass(className);
                if (archive.isPresent()) {
                    return ": " + archive.get().lacksProperties(className);
                }
            }
        }
        String hint =
                NameSuggestions.hint(typed, all.stream().map(Listing::name).toList());
        return hint.endsWith("?") ? hint : "";
    }
}
