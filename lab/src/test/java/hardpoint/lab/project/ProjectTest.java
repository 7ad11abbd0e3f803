package hardpoint.lab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    @TempDir
    Path folder;

    private Optional<Project> read(String text) {
        UserFiles.writeText(folder.resolve(Project.FILE), text);
        return Project.around(folder.resolve("src/main"));
    }

    @Test
    void pathsStartAtTheProjectsFolder() {
        Project project = read("\uFEFFformat = 1\r\nauthor = 'Zoë'\r\nplugins = 'a b'\r\nrobots = ['gone']\r\n")
                .orElseThrow();

        assertThat(project.author()).contains("Zoë");
        assertThat(project.plugins()).containsExactly(folder.resolve("a b"));
        assertThat(project.robots()).isEmpty();
        assertThat(project.store()).isEqualTo(folder.resolve("hardpoint-results.db"));
    }

    @Test
    void aTildeIsTheHomeFolder() {
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        assertThat(read("format = 1\nplugins = ['~/guns', '~guns']")
                        .orElseThrow()
                        .plugins())
                .containsExactly(home.resolve("guns"), folder.resolve("~guns"));
    }

    @Test
    void aLoadoutOfThatNameIsNoProject() {
        assertThat(read("extends = 'classic'\n")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "format = 2, :1: format 2 needs a newer Hardpoint",
        "store = \"a\", needs the line format = 1",
        "format = 1;robot = \"a\", :2: unknown key \"robot\"",
        "format = 1;store = 3, :2: store must be text",
        "format = 1;store = , hardpoint.toml:2:"
    })
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')).orElseThrow().store())
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
