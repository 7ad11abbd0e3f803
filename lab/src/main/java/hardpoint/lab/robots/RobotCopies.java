package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes private copies of robots, which last as long as the process. A copy is what is named, hashed and fought, so a
 * robot that is rebuilt during a run cannot be mixed up with the one that the run began with.
 */
final class RobotCopies {
    private static final int MAX_MEMBERS = 64;

    private final Function<String, Optional<Robot>> memberFinder;
    private final Map<Path, RobotArchive> archives = new HashMap<>();
    private final Map<RobotArchive, List<RobotArchive>> innerArchives = new HashMap<>();
    private final Map<Listing, Robot> robots = new HashMap<>();
    private @Nullable TempFolder temp;

    /** @param memberFinder finds a member that is not among its team's own files */
    RobotCopies(Function<String, Optional<Robot>> memberFinder) {
        this.memberFinder = memberFinder;
    }

    Robot of(Listing listing) {
        Robot robot = robots.get(listing);
        if (robot == null) {
            robot = Files.isDirectory(listing.source()) ? fromFolder(listing) : fromArchive(listing);
            robots.put(listing, robot);
        }
        return robot;
    }

    private Robot fromFolder(Listing listing) {
        Path root = listing.source();
        if (listing.isTeam()) {
            return team(
                    listing,
                    name -> Optional.of(Listing.pathOf(name))
                            .filter(path -> LooseClasses.exists(root, path))
                            .map(path -> of(RobotFolder.robot(root, path))));
        }
        RobotArchive packed = new RobotArchive(fresh());
        LooseClasses.pack(listing, packed.file());
        checkUnchanged(listing, packed);
        return Robot.of(listing.in(packed.file()));
    }

    private Robot fromArchive(Listing listing) {
        RobotArchive copy = archives.computeIfAbsent(listing.source(), this::copy);
        checkUnchanged(listing, copy);
        return listing.isTeam() ? team(listing, name -> member(name, copy)) : Robot.of(listing.in(copy.file()));
    }

    private static void checkUnchanged(Listing listing, RobotArchive copy) {
        if (!copy.listings().contains(listing.in(copy.file()))) {
            throw new UserError(listing.source() + " changed while it was being read; run the command again");
        }
    }

    /** As in Robocode, a class in the team's own JAR is the member, whatever version the team asks for. */
    private Optional<Robot> member(String name, RobotArchive team) {
        if (team.hasClass(name)) {
            return Optional.of(Robot.of(new Listing(Listing.classOf(name), "", team.file(), List.of())));
        }
        return innerArchives.computeIfAbsent(team, outer -> outer.innerArchives(this::fresh)).stream()
                .filter(inner -> inner.hasClass(name))
                .findFirst()
                .flatMap(inner -> member(name, inner));
    }

    private Robot team(Listing team, Function<String, Optional<Robot>> ownMember) {
        if (team.members().size() > MAX_MEMBERS) {
            throw new UserError("the team " + team.name() + " has more than " + MAX_MEMBERS + " members");
        }
        List<Robot> members = team.members().stream()
                .map(name -> ownMember
                        .apply(name)
                        .or(() -> memberFinder.apply(name))
                        .orElseThrow(() -> new UserError("the team " + team.name() + " has the member " + name
                                + ", which is neither in " + team.source() + " nor in a folder given with --robots")))
                .toList();
        String digest = Digest.ofText(
                team.version() + "|" + members.stream().map(Robot::key).collect(Collectors.joining(",")));
        return new Robot(team.className(), team.version(), members.get(0).jar(), digest, members);
    }

    private RobotArchive copy(Path archive) {
        try {
            return new RobotArchive(Files.copy(archive, fresh()));
        } catch (IOException problem) {
            throw Files.isReadable(archive) ? TempFolder.unusable(problem) : UserError.cannot("read", archive, problem);
        }
    }

    Path fresh() {
        if (temp == null) {
            temp = new TempFolder();
        }
        return temp.fresh();
    }
}
