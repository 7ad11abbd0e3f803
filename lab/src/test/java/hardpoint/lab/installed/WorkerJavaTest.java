package hardpoint.lab.installed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerJavaTest {
    private static final WorkerJava NEW = WorkerJava.of(Path.of("new"), 25);

    private final Map<String, String> environment = new HashMap<>();
    private Path root;

    @BeforeEach
    void useRealPath(@TempDir Path folder) throws IOException {
        root = folder.toRealPath();
    }

    private Path java(String place, String version, String moreLines) {
        Path home = root.resolve(place);
        UserFiles.writeText(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\r\n" + moreLines);
        UserFiles.writeText(home.resolve("bin/java"), "");
        assertThat(home.resolve("bin/java").toFile().setExecutable(true)).isTrue();
        return home;
    }

    private WorkerJava choose(WorkerJava running, String setting) {
        return WorkerJava.choose(running, setting, () -> InstalledJavas.find(root, root.resolve("me"), environment));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "usr/lib/jvm/java-21-openjdk",
                "Library/Java/JavaVirtualMachines/temurin-21.jdk/Contents/Home",
                "opt/homebrew/opt/openjdk@21/libexec/openjdk.jdk/Contents/Home",
                "Program Files/Eclipse Adoptium/jre-21",
                "me/.sdkman/candidates/java/21.0.2-tem",
                "me/.jdks/corretto-21",
                "me/Library/Java/JavaVirtualMachines/corretto-21/Contents/Home",
                "in a variable",
                "on the path"
            })
    void aJavaWithTheSandboxIsFoundWhereInstallersPutIt(String place) {
        Path home = java(place, "21.0.2", "");
        environment.put("PROGRAMFILES", root.resolve("Program Files").toString());
        environment.put("JAVA_HOME_21_X64", root.resolve("in a variable").toString());
        environment.put("PATH", root.resolve("on the path/bin").toString());

        assertThat(choose(NEW, "")).isEqualTo(new WorkerJava(home, 21, true));
    }

    @Test
    void theReleaseFileDecidesAndTheOldestThatWillDoIsTaken() throws IOException {
        java("opt/jdk-17-in-name-only", "24", "");
        java("opt/eight", "1.8.0_392", "");
        java("opt/sixteen", "16.0.2", "");
        java("opt/unreadable", "soon", "");
        java("opt/cut-down", "17", "MODULES=\"java.base java.desktop\"");
        Files.delete(java("opt/removed", "17", "").resolve("bin/java"));
        assertThat(choose(NEW, "")).isEqualTo(new WorkerJava(NEW.home(), 25, false));

        Path last = java("opt/a", "23-ea", "");
        assertThat(choose(NEW, "").home()).isEqualTo(last);
        Path first = java("opt/b", "17.0.9", "MODULES=\"java.desktop java.instrument java.management\"");
        assertThat(choose(NEW, "").home()).isEqualTo(first);
        WorkerJava running = WorkerJava.of(Path.of("running"), 21);
        assertThat(choose(running, "")).isEqualTo(running);
    }

    @Test
    void theVariableNamesOneOrSaysNone() {
        java("opt/found", "17", "");
        Path named = java("my jdk", "22", "");

        for (String setting : List.of(named.toString(), named + "/", named + "/bin/java")) {
            assertThat(choose(NEW, setting)).isEqualTo(new WorkerJava(named, 22, true));
        }
        assertThat(choose(NEW, "none")).isEqualTo(NEW);
        for (Path unfit : List.of(root.resolve("missing"), java("old", "11.0.1", ""))) {
            assertThatThrownBy(() -> choose(NEW, unfit.toString()))
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("HARDPOINT_WORKER_JAVA is " + unfit);
        }
    }
}
