package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.javac.SourceTree;
import hardpoint.lab.scaffold.PartKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectIT {
    @TempDir
    Path folder;

    private Path project;
    private Cli cli;

    @BeforeEach
    void startAProject() throws Exception {
        new Cli(folder).run("new", "project", "My Bot").succeeded();
        project = folder.resolve("My Bot");
        cli = new Cli(project);
    }

    @Test
    void aSubfolderNeedsNoOptionsAndAnOptionOverrides() throws Exception {
        Files.move(cli.run("build", "dodger").lastLine(), project.resolve("opponents/dodger.jar"));
        cli.write("rivals.txt", "hardpoint.Dodger\n");
        cli.write(
                "hardpoint.toml",
                Files.readString(project.resolve("hardpoint.toml")).replace("samples", "rivals.txt"));
        Cli below = new Cli(project.resolve("src/main"));

        assertThat(below.run("bench", "--seasons=1", "--rounds=1", "--workers=1")
                        .succeeded()
                        .out())
                .contains("mine.MyBot", "hardpoint.Dodger");
        assertThat(project.resolve("hardpoint-results.db")).exists();
        assertThat(below.run("bench", "--robots", ".").refusal()).contains("hardpoint.Dodger");
        assertThat(below.run("bench", "classic", "sample.Walls", "--league", "samples")
                        .refusal())
                .isEqualTo("name the opponents, or give --league, but not both");
    }

    @Test
    void theProjectsLoadoutIsTheRobotWhereNoneIsNamed() throws Exception {
        assertThat(cli.run("show").succeeded().out()).contains("mine.MyBot");
        assertThat(cli.run("why", "--against=sample.Fire", "--rounds=1", "--workers=1")
                        .succeeded()
                        .out())
                .startsWith("mine.MyBot");
        assertThat(cli.run("watch", "sample.Fire", "--rounds=1", "--workers=1").lastLine())
                .content()
                .contains("mine.MyBot");
    }

    @Test
    void aFaultThatRepeatsHasItsStackTracePrintedOnce() throws Exception {
        String gun = "src/main/java/mybot/MyBotGun.java";
        cli.write(gun, Files.readString(project.resolve(gun)).replace("visits.peak(0)", "1 / 0"));
        cli.run("record classic sample.Fire --seasons=2 --rounds=1 --workers=1 --seed=1 --out=saved".split(" "))
                .succeeded();

        for (String line :
                List.of("battle sample.Fire sample.Walls --rounds=1 --workers=1", "replay my-bot.toml saved")) {
            Cli.Result result = cli.run(line.split(" "));
            assertThat(result.exit()).as(line).isEqualTo(3);
            assertThat(result.err()).as(line).containsOnlyOnce("MyBotGun.java:");
        }
    }

    @Test
    void everyKindOfPartPassesItsTestAndFights() throws Exception {
        StringBuilder loadout = new StringBuilder("name = \"mine.All\"\n");
        for (PartKind kind : PartKind.values()) {
            cli.run("new", kind.word(), "my-" + kind.word()).succeeded();
            if (kind != PartKind.MOVEMENT) {
                loadout.append(kind.loadoutLines("my-" + kind.word())).append('\n');
            }
        }

        assertThat(cli.run("test").succeeded().out()).contains("Tests run: 8, Failures: 0");
        cli.run("battle", cli.write("all.toml", loadout.toString()), "sample.Walls", "--rounds=1", "--workers=1")
                .succeeded();
    }

    @Test
    void aMissingFolderOfRobotsIsNamed() throws Exception {
        Files.delete(project.resolve("opponents"));
        assertThat(cli.run("check").succeeded().err()).contains("hardpoint.toml:6: there is no folder opponents");
    }

    @Test
    void aRepositorysOwnGitignoreGainsTheProjectsLines() throws Exception {
        Cli repository = new Cli(folder);
        repository.write(".gitignore", "*.class");

        repository.run("new", "project", "gunner", "--dir", ".").succeeded();

        assertThat(Files.readAllLines(folder.resolve(".gitignore")))
                .startsWith("*.class")
                .contains("/opponents/", "/target/", "/hardpoint-results.db*");
    }

    @Test
    void aCloneBuildsTheSameJarWithAHardpointElsewhere() throws Exception {
        Path install = folder.resolve("other Hardpoint");
        for (Map.Entry<String, Path> file : SourceTree.files(Cli.HOME).entrySet()) {
            Files.createDirectories(install.resolve(file.getKey()).getParent());
            Files.copy(file.getValue(), install.resolve(file.getKey()));
        }
        cli.write("src/main/resources/robots/notes.txt", "A source folder may have the name of the output folder.");
        cli.write("src/test/resources/walls.hpr", "A test may play a recording.");
        Path jar = cli.run("build", "my-bot.toml").lastLine();
        cli.run(cli.in(List.of(
                        "sh",
                        "-ec",
                        "git init -q; git add -A; git -c user.name=a -c user.email=a@example.org commit -qm First;"
                                + " git clone -q . '../a clone'")))
                .succeeded();
        Cli clone = new Cli(folder.resolve("a clone"));
        assertThat(SourceTree.files(clone.folder().resolve("src")).keySet())
                .isEqualTo(SourceTree.files(project.resolve("src")).keySet());
        assertThat(SourceTree.files(clone.folder()).values())
                .noneMatch(file -> file.toString().endsWith(".jar"))
                .allSatisfy(file -> assertThat(file).content().doesNotContain(Cli.HOME.toString(), "systemPath"));

        Path same = clone.run(clone.in(List.of("sh", install + "/hardpoint", "build", "my-bot.toml")))
                .lastLine();

        assertThat(same).isNotEqualTo(jar).hasSameBinaryContentAs(jar);
        assertThat(clone.run("javadoc").lastLine().resolveSibling("hardpoint/api/Gun.html"))
                .content()
                .contains("Decides where to aim");
        assertThat(SourceTree.files(clone.folder().resolve(".hardpoint")).keySet())
                .filteredOn(name -> name.contains("hardpoint-testkit"))
                .anyMatch(name -> name.endsWith("-sources.jar"))
                .anyMatch(name -> name.endsWith("-javadoc.jar"));
    }
}
