package hardpoint.lab.robots;

import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.RobotIdentity;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A robot in a JAR that stays as it is for the whole command, or a team of such robots. The version may be empty.
 *
 * @param jar for a team, its leader's
 * @param members a team's robots, the leader first; empty for a single robot
 * @param own whether it was built from the user's own loadout, and so may run without the sandbox
 */
public record Robot(String className, String version, Path jar, String digest, List<Robot> members, boolean own) {
    public Robot(String className, String version, Path jar, String digest, List<Robot> members) {
        this(className, version, jar, digest, members, false);
    }

    public Robot(String className, String version, Path jar, String digest) {
        this(className, version, jar, digest, List.of());
    }

    public Robot asOwn() {
        return new Robot(className, version, jar, digest, members, true);
    }

    /** A team's members, or else the robot itself. */
    public List<Robot> robots() {
        return members.isEmpty() ? List.of(this) : members;
    }

    public String name() {
        return (className + " " + version).strip();
    }

    /** Changes with any change to the JAR. */
    public String key() {
        return className + "@" + digest;
    }

    public BattleRequest.RobotJar entrant() {
        return new BattleRequest.RobotJar(
                className,
                jar.toAbsolutePath().toString(),
                digest,
                members.stream().map(Robot::entrant).toList(),
                own);
    }

    /** The robots in a JAR that nothing else will write to. {@link RobotFinder} is for the user's own files. */
    public static List<Robot> allIn(Path jar) {
        return new RobotArchive(jar)
                .listings().stream()
                        .filter(listing -> !listing.isTeam())
                        .map(listing -> of(listing, jar))
                        .toList();
    }

    static Robot team(String className, String version, List<Robot> members) {
        String digest =
                Digest.ofText(version + "|" + members.stream().map(Robot::key).collect(Collectors.joining(",")));
        return new Robot(className, version, members.get(0).jar, digest, members);
    }

    public boolean isOwnTeam() {
        return own && !members.isEmpty();
    }

    /** Whether its JAR is all of it, which for a team means the team's file and every member. */
    public boolean isOneJar() {
        return members.isEmpty()
                || (members.stream().allMatch(member -> member.digest.equals(members.get(0).digest))
                        && new RobotArchive(jar)
                                .listings().stream()
                                        .anyMatch(listing -> listing.isTeam()
                                                && listing.name().equals(name())));
    }

    /** That of its JAR, where a team's own stands for its members. */
    public String jarDigest() {
        return robots().get(0).digest;
    }

    static Robot of(Listing listing, Path jar) {
        return new Robot(listing.className(), listing.version(), jar, Digest.ofFile(jar));
    }

    /** Builds a loadout where it is out of the user's way. */
    public static Robot build(Loadout loadout, Class<? extends HardpointRobot> adapter, TempFolder temp) {
        Path jar = Assembler.build(loadout, adapter, temp.fresh());
        RobotIdentity identity = loadout.identity();
        String digest = Digest.ofFile(jar);
        List<Robot> members = loadout.members().stream()
                .map(member -> new Robot(member.identity().className(), "", jar, digest).asOwn())
                .toList();
        Robot robot = members.isEmpty()
                ? new Robot(identity.className(), identity.version(), jar, digest)
                : team(identity.className(), identity.version(), members);
        // The build does not check a guest's code, so only the sandbox makes it safe.
        return loadout.guest().isPresent() ? robot : robot.asOwn();
    }
}
