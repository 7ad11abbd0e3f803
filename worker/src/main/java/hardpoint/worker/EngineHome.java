package hardpoint.worker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalLong;

/** The private Robocode folder of one worker. */
public record EngineHome(Path folder) {
    /** Prepares a new folder. Without a turn limit, the engine measures its own as a RoboRumble client does. */
    public static EngineHome create(OptionalLong turnLimitNanos) throws IOException {
        Path folder = Files.createTempDirectory("hardpoint-worker").toRealPath();
        Files.createDirectories(folder.resolve("robots"));
        Files.writeString(
                Files.createDirectories(folder.resolve("config")).resolve("robocode.properties"),
                turnLimitNanos.isPresent() ? "robocode.cpu.constant=" + turnLimitNanos.getAsLong() + "\n" : "");
        return new EngineHome(folder);
    }

    /** JARs are filed by their contents, so two builds of one name can meet. */
    Path jarOf(BattleRequest.RobotJar entrant) {
        return folder.resolve("robots").resolve(entrant.digest() + ".jar");
    }

    /** Returns whether the JAR is new here. */
    boolean install(BattleRequest.RobotJar entrant) throws IOException {
        boolean absent = !Files.exists(jarOf(entrant));
        if (absent) {
            Files.copy(Path.of(entrant.jar()), jarOf(entrant));
        }
        return absent;
    }

    void clearRobotData() {
        delete(folder.resolve("robots").resolve(".data").toFile());
    }

    public void delete() {
        delete(folder.toFile());
    }

    private static void delete(File file) {
        for (File inside : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            delete(inside);
        }
        file.delete();
    }
}
