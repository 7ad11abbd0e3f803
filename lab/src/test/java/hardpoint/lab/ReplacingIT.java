package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A build that meets a different JAR of its own name and version. */
class ReplacingIT {
    @TempDir
    private Path folder;

    private Path robots;
    private Path store;
    private Path jar;
    private Robot old;
    private Robot edited;

    @BeforeEach
    void buildTheOld() throws IOException {
        robots = folder.resolve("robots");
        store = folder.resolve("hardpoint-results.db");
        old = robot("old");
        edited = robot("edited");
        jar = new JarOutput(old, robots).write(false, store);
    }

    private Robot robot(String field) throws IOException {
        Path own = Files.createDirectory(folder.resolve(field));
        return Robot.allIn(Fixtures.robot(own, "Bot", "1.0", "int " + field + ";"))
                .get(0);
    }

    private void assertReplacedWithACopy() {
        assertThat(jar).hasSameBinaryContentAs(edited.jar());
        assertThat(UserFiles.list(robots, ".jar")).containsExactly(jar);
        assertThat(UserFiles.list(robots, "").get(1)).hasSameBinaryContentAs(old.jar());
    }

    @Test
    void anUnmeasuredJarIsSimplyReplaced() {
        new JarOutput(edited, robots).write(false, store);
        assertThat(UserFiles.list(robots, "")).containsExactly(jar);
        assertThat(jar).hasSameBinaryContentAs(edited.jar());
        assertThat(store).doesNotExist();
    }

    @Test
    void anInstalledJarStaysUnlessAskedFor() {
        new JarOutput(old, robots).write(true, store);
        assertThatThrownBy(() -> new JarOutput(edited, robots).write(true, store))
                .hasMessageContainingAll("fixture.Bot 1.0", "Raise the version", "--replace");
        assertThat(jar).hasSameBinaryContentAs(old.jar());

        new JarOutput(edited, robots).writeKeepingTheOld();
        assertReplacedWithACopy();
    }

    @ParameterizedTest
    @ValueSource(strings = {"libs/robocode.jar", "robots/robot.database"})
    void robocodesFolderIsKnownWithoutTheOption(String sign) {
        UserFiles.writeText(folder.resolve(sign), "");
        assertThatThrownBy(() -> new JarOutput(edited, robots).write(false, store))
                .hasMessageContaining("is installed");
    }

    @Test
    void aKeptJarIsNamedAsItIsReplaced() throws Exception {
        try (Store results = new Store(store)) {
            List.of(old, edited)
                    .forEach(robot -> results.versions().keep(robot, Version.Details.now(robot, null, null), null));
        }
        assertThat(new Cli(folder).run("build", "@2").succeeded().err()).contains("keeps as @1");
        assertThat(jar).hasSameBinaryContentAs(edited.jar());
    }

    @Test
    void aJarThatTheStoreLacksIsCopiedSinceItMayHaveBeenMeasured() {
        try (Store results = new Store(store)) {
            results.versions().keep(edited, Version.Details.now(edited, null, null), null);
        }
        new JarOutput(edited, robots).write(false, store);
        assertReplacedWithACopy();
    }
}
