package hardpoint.lab.installed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The embedded engine, laid out as Debian's robocode package is. */
class DebianPackageIT {
    private static final String OWN_FOLDER = "me/.local/share/robocode/1.9.4.7";

    @TempDir
    private Path root;

    private final List<Path> jars = new ArrayList<>();

    @BeforeEach
    void installPackage() throws IOException {
        Path shared = Files.createDirectories(root.resolve("usr/share/java"));
        for (Path jar : UserFiles.list(InstallPaths.locate().engine(), ".jar")) {
            String name = jar.getFileName().toString().replaceFirst("robocode\\.api.*", "robocode.jar");
            jars.add(Files.copy(jar, shared.resolve(name)));
        }
        // A line of a manifest that begins with a space continues the one before.
        String classPath = jars.stream().map(Path::toString).collect(Collectors.joining("\n  "));
        try (FileSystem api = FileSystems.newFileSystem(shared.resolve("robocode.jar"))) {
            Files.writeString(
                    api.getPath("META-INF/MANIFEST.MF"), "Manifest-Version: 1.0\nClass-Path: " + classPath + "\n");
        }
        Files.writeString(shared.resolve("another-program.jar"), "");
        Files.createDirectories(root.resolve("usr/share/games/robocode/robots"));
        UserFiles.writeText(root.resolve("usr/games/robocode"), "#!/bin/sh");
    }

    private void startRobocodeOnce() throws IOException {
        Files.createDirectories(root.resolve(OWN_FOLDER + "/robots"));
        Files.createSymbolicLink(
                root.resolve(OWN_FOLDER + "/javadoc"), root.resolve("usr/share/games/robocode/javadoc"));
    }

    @Test
    void eachOfItsPlacesGivesItsJarsAndTheUsersOwnRobotsFolder() throws IOException {
        startRobocodeOnce();
        for (String place : List.of(
                "usr/share/games/robocode",
                "usr/share/robocode",
                "usr/games/robocode",
                "usr/share/java",
                "usr/share/java/robocode.jar",
                "me/.local/share/robocode",
                OWN_FOLDER)) {
            assertThat(RobocodeInstall.jars(root.resolve(place))).as(place).containsExactlyInAnyOrderElementsOf(jars);
            assertThat(RobocodeInstall.robotsFolder(root.resolve(place), root.resolve("me")))
                    .as(place)
                    .isEqualTo(root.resolve(OWN_FOLDER + "/robots"));
        }
        assertThatThrownBy(() -> RobocodeInstall.jars(root.resolve("usr/local/robocode")))
                .hasMessageContaining("is not a Robocode folder");
    }

    @Test
    void buildInstallsIntoTheUsersOwnFolder() throws Exception {
        startRobocodeOnce();
        ProcessBuilder build = new ProcessBuilder(
                        InstallPaths.locate().install().resolve("hardpoint").toString(),
                        "build",
                        "dodger",
                        "--install",
                        "usr/share/games/robocode")
                .directory(root.toFile());
        build.environment().put("HOME", root.resolve("me").toString());

        assertThat(build.start().waitFor()).isZero();
        assertThat(root.resolve(OWN_FOLDER + "/robots/hardpoint.Dodger_1.0.jar"))
                .exists();
    }

    @Test
    void nothingIsInstalledBeforeRobocodeHasMadeTheUsersFolder() {
        assertThatThrownBy(() ->
                        RobocodeInstall.robotsFolder(root.resolve("usr/share/games/robocode"), root.resolve("me")))
                .hasMessageContaining("run robocode once");
    }

    @Test
    void itFights() {
        InstallPaths home = InstallPaths.locate();
        RobotFinder samples = new RobotFinder(home.samples(), List.of());
        BattleRequest request = new BattleRequest(
                Stream.of("sample.TrackFire", "sample.Target")
                        .map(name -> samples.find(name).orElseThrow().entrant())
                        .toList(),
                new BattleRequest.Rules(1, 800, 600, false),
                1L,
                false,
                BattleRequest.Detail.SCORES);
        Engine engine = new Engine(home, Optional.of(root.resolve("usr/share/games/robocode")), Engine.Mode.LAB);

        try (WorkerPool pool = new WorkerPool(engine, 1, List.of(), Duration.ofSeconds(60))) {
            BattleOutcome outcome = pool.run(request);
            assertThat(outcome.status()).as(outcome.problem()).isEqualTo(BattleOutcome.Status.COMPLETE);
        }
    }
}
