package hardpoint.lab.robots;

import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.Digest;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A robot in a JAR that stays as it is for the whole command, or a team of such robots. The version may be empty.
 *
 * @param jar for a team, its leader's
 * @param members a team's robots, the leader first; empty for a single robot
 */
public record Robot(String className, String version, Path jar, String digest, List<Robot> members) {
    public Robot(String className, String version, Path jar, String digest) {
        this(className, version, jar, digest, List.of());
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
                members.stream().map(Robot::entrant).toList());
    }

    /** The robots in a JAR: each class that has a properties file beside it. */
    public static List<Robot> allIn(Path jar) {
        return listedIn(jar).stream().map(Robot::withDigest).toList();
    }

    Robot withDigest() {
        return new Robot(className, version, jar, Digest.ofFile(jar));
    }

    /** The same with no digest yet, since hashing every JAR of a large folder is slow. */
    static List<Robot> listedIn(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            Set<Robot> robots = new LinkedHashSet<>();
            for (ZipEntry entry : zip.stream()
                    .filter(each -> each.getName().endsWith(".properties"))
                    .toList()) {
                String path = entry.getName().substring(0, entry.getName().lastIndexOf('.'));
                if (zip.getEntry(path + ".class") != null) {
                    Properties properties = new Properties();
                    properties.load(zip.getInputStream(entry));
                    robots.add(new Robot(
                            path.replace('/', '.'),
                            properties.getProperty("robot.version", "").strip(),
                            jar,
                            ""));
                }
            }
            return List.copyOf(robots);
        } catch (IOException problem) {
            throw UserError.cannot("open the robot JAR", jar, problem);
        } catch (IllegalArgumentException malformed) {
            throw new UserError("cannot read the robot's properties in " + jar, malformed);
        }
    }

    /** Builds a loadout where it is out of the user's way. */
    public static Robot build(Loadout loadout, Class<? extends HardpointRobot> adapter, TempFolder temp) {
        return allIn(Assembler.build(loadout, adapter, temp.fresh())).get(0);
    }
}
