package hardpoint.worker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** The private Robocode folder of one worker. */
public record EngineHome(Path folder) {
    /** The sub-folder that holds the class path. */
    public static final String LIBS = "libs";

    /** Prepares a new folder. Without a turn limit, the engine measures its own as a RoboRumble client does. */
    public static EngineHome create(Path parent, OptionalLong turnLimitNanos, List<Path> jars) throws IOException {
        Path folder = Files.createTempDirectory(parent, "hardpoint-worker").toRealPath();
        try {
            Files.createDirectories(folder.resolve("robots"));
            Files.writeString(
                    Files.createDirectories(folder.resolve("config")).resolve("robocode.properties"),
                    turnLimitNanos.isPresent() ? "robocode.cpu.constant=" + turnLimitNanos.getAsLong() + "\n" : "");
            for (Path jar : jars) {
                Files.copy(jar, Files.createDirectories(folder.resolve(LIBS)).resolve(jar.getFileName()));
            }
        } catch (IOException problem) {
            delete(folder.toFile());
            throw problem;
        }
        return new EngineHome(folder);
    }

    /** JARs are filed by their contents, so two builds of one name can meet. */
    Path jarOf(BattleRequest.RobotJar robot) {
        return folder.resolve("robots").resolve(robot.digest() + ".jar");
    }

    void clearRobotData() {
        delete(robotData().toFile());
    }

    Path robotData() {
        return folder.resolve("robots").resolve(".data");
    }

    /** Ask before the engine starts, since it writes the limit that it measures into the same file. */
    boolean hasTurnLimit() throws IOException {
        return Files.size(folder.resolve("config").resolve("robocode.properties")) > 0;
    }

    public void delete() {
        delete(folder.toFile());
    }

    private static void delete(File file) {
        for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            delete(child);
        }
        file.delete();
    }
}
