package hardpoint.lab.history;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a robot's JAR into a folder, without losing a different JAR of that name that is installed or may have been measured. */
public final class JarOutput {
    private static final Logger LOG = LoggerFactory.getLogger(JarOutput.class);
    private static final int DIGEST_LENGTH = 8;

    private final Robot robot;
    private final Path file;

    public JarOutput(Robot robot, Path folder) {
        this.robot = robot;
        file = folder.resolve(fileName(robot));
    }

    /** As RoboRumble names it. The version of a robot that was not built here may hold any character. */
    public static String fileName(Robot robot) {
        return robot.name().replaceAll("[\\s\\p{Cntrl}/\\\\:*?\"<>|]", "_") + ".jar";
    }

    public Path file() {
        return file;
    }

    /**
     * @param installing whether the folder is known to be Robocode's
     * @param store says what was measured; it need not exist
     */
    public Path write(boolean installing, Path store) {
        if (holdsAnother()) {
            if (installing || isInRobocode()) {
                throw new UserError("a different " + robot.name() + " is installed as " + file
                        + ". Raise the version, so that Robocode keeps the two robots and their saved"
                        + " data apart. Or run build with --replace, which keeps a copy of the old JAR");
            }
            if (Files.isRegularFile(store)) {
                keepUnlessStored(store);
            }
        }
        return copy();
    }

    /** Whatever was there stays beside it. */
    public Path writeKeepingTheOld() {
        if (holdsAnother()) {
            setAside();
        }
        return copy();
    }

    private boolean holdsAnother() {
        return Files.isRegularFile(file) && !Digest.ofFile(file).equals(robot.jarDigest());
    }

    /** Robocode writes its index into every robots folder that it has read. */
    private boolean isInRobocode() {
        return Files.exists(file.resolveSibling("robot.database"))
                || Files.exists(file.resolveSibling("../libs/robocode.jar"));
    }

    private void keepUnlessStored(Path store) {
        try (Store results = new Store(store)) {
            results.versions()
                    .withJar(robot.className(), Digest.ofFile(file))
                    .ifPresentOrElse(
                            kept -> LOG.info(
                                    "This replaces a different {}, which the store keeps as {}. Raise the version to have both.",
                                    robot.name(),
                                    kept.reference()),
                            this::setAside);
        }
    }

    /** Under an ending that Robocode does not read, or it would find two robots of one name. */
    private void setAside() {
        Path copy = file.resolveSibling(
                file.getFileName() + ".earlier-" + Digest.ofFile(file).substring(0, DIGEST_LENGTH));
        UserFiles.write(copy, out -> Files.copy(file, out));
        LOG.info("The different {} that was there is now {}", robot.name(), copy);
    }

    private Path copy() {
        UserFiles.write(file, out -> Files.copy(robot.jar(), out));
        return file;
    }
}
