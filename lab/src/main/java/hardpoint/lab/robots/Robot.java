package hardpoint.lab.robots;

import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Digest;
import hardpoint.lab.TempFolder;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.List;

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

    static Robot of(Listing listing, Path jar) {
        return new Robot(listing.className(), listing.version(), jar, Digest.ofFile(jar));
    }

    /** Builds a loadout where it is out of the user's way. */
    public static Robot build(Loadout loadout, Class<? extends HardpointRobot> adapter, TempFolder temp) {
        Robot robot = allIn(Assembler.build(loadout, adapter, temp.fresh())).get(0);
        // The build does not check a guest's code, so only the sandbox makes it safe.
        return loadout.guest().isPresent() ? robot : robot.asOwn();
    }
}
