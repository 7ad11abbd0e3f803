package hardpoint.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Robots' saved files between battles. The engine names a data folder after the class alone, so each is moved away
 * after a battle, and filed by the robot's JAR and by the challenger. Two challengers thus share nothing, not even
 * what an opponent has learned about them.
 */
final class KeptData {
    private final Map<Path, Path> keptByLive = new LinkedHashMap<>();

    KeptData(EngineHome home, BattleRequest request) {
        BattleRequest.RobotJar challenger = request.entrants().get(0);
        Path kept = home.folder().resolve("kept").resolve(id(challenger));
        for (BattleRequest.RobotJar robot : request.robots()) {
            keptByLive.putIfAbsent(
                    home.robotData().resolve(robot.className().replace('.', '/') + ".data"), kept.resolve(id(robot)));
        }
    }

    private static String id(BattleRequest.RobotJar robot) {
        return robot.className() + "-" + robot.digest();
    }

    void restore() throws IOException {
        for (Map.Entry<Path, Path> folder : keptByLive.entrySet()) {
            move(folder.getValue(), folder.getKey());
        }
    }

    void save() throws IOException {
        for (Map.Entry<Path, Path> folder : keptByLive.entrySet()) {
            move(folder.getKey(), folder.getValue());
        }
    }

    private static void move(Path from, Path to) throws IOException {
        if (Files.exists(from)) {
            Files.createDirectories(to.resolveSibling(""));
            Files.move(from, to);
        }
    }
}
