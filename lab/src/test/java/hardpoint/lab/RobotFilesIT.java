package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RobotFilesIT {
    @TempDir
    private Path folder;

    private static final String PACER =
            "public class Pacer extends robocode.Robot { public void run() { ahead(Step.size()); } }";
    private static final String MEMBER = "public class Member extends robocode.TeamRobot {}";

    private static RobotFinder finder(Path... folders) {
        return new RobotFinder(InstallPaths.locate().samples(), List.of(folders));
    }

    private static Robot find(Object name, Path... folders) {
        return finder(folders).find(name.toString()).orElseThrow();
    }

    private Path pacer(int step) throws IOException {
        return Fixtures.classes(folder, PACER, "public class Step { static int size() { return " + step + "; } }");
    }

    private Path pacerJar(String file, String version, int step) throws IOException {
        Path classes = pacer(step);
        Fixtures.describe(classes, "Pacer", version);
        Files.createDirectories(folder.resolve(file).getParent());
        return Fixtures.jar(folder.resolve(file), classes);
    }

    @Test
    void looseClassesAreKeyedByEveryClass() throws IOException {
        Path classes = pacer(1);
        Files.writeString(classes.resolve("robot.database"), "not a robot");
        Path cached = Files.createDirectories(classes.resolve(".data/fixture"));
        Files.copy(classes.resolve("fixture/Pacer.class"), cached.resolve("Pacer.class"));
        Robot robot = find("fixture.Pacer*", classes);

        assertThat(find(classes).key()).isEqualTo(robot.key());
        assertThat(find(classes.resolve("fixture/Pacer.class")).key()).isEqualTo(robot.key());
        Files.copy(
                pacer(2).resolve("fixture/Step.class"),
                classes.resolve("fixture/Step.class"),
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(find("fixture.Pacer", classes).key()).isNotEqualTo(robot.key());
    }

    @Test
    void aZipIsFoundUnderEverySpellingAndAStarMeansLooseFiles() throws IOException {
        Path zip = pacerJar("fixture.Pacer_1.0.zip", "1.0", 1);
        for (Object name :
                List.of(zip, zip.getFileName(), "fixture.Pacer", "fixture.Pacer 1.0 (2)", "fixture.Pacer_1.0.jar")) {
            assertThat(find(name, folder).digest()).isEqualTo(Digest.ofFile(zip));
        }
        assertThat(find("fixture.Pacer 1.0*", folder).digest()).isNotEqualTo(Digest.ofFile(zip));
        assertThat(find("sample.Walls* (1)").name()).isEqualTo("sample.Walls");
    }

    @Test
    void aJarWithNoPropertiesFileIsExplained() throws Exception {
        Path jar = Fixtures.jar(Files.createDirectory(folder.resolve("jars")).resolve("pacer.jar"), pacer(1));
        assertThatThrownBy(() -> find(jar))
                .hasMessageContainingAll("no fixture/Pacer.properties", "robot.classname=fixture.Pacer");
        assertThat(new Cli(folder)
                        .run("bench", "fixture.Pacer", "--robots", "jars")
                        .refusal())
                .contains("no fixture/Pacer.properties")
                .doesNotContain("--robots");
    }

    @Test
    void aClassThatTheChallengerLacksIsNamedAndSoAreSlipsInATeamFile() throws Exception {
        Path classes = pacer(1);
        Files.delete(classes.resolve("fixture/Step.class"));
        Cli cli = new Cli(folder);
        cli.write("Wrapped.team", "team.members=sample.Target,\n  sample.Fire");

        assertThat(cli.run("check", classes.toString()).err())
                .contains("fixture.Pacer needs classes", ": fixture.Step.");
        assertThat(cli.run("check", "Wrapped.team").refusal())
                .contains("team.members ends in a comma", "\"sample.Fire\" is no setting", "is a team");
    }

    @Test
    void versionsAreListedInNumericOrder() throws IOException {
        for (String version : List.of("1.10", "1.2")) {
            pacerJar("jars/" + version + ".jar", version, 1);
        }
        assertThatThrownBy(() -> find("fixture.Pacer", folder.resolve("jars")))
                .hasMessageEndingWith("fixture.Pacer 1.2, fixture.Pacer 1.10");
    }

    @Test
    void oneNameForTwoRobotsIsRefusedButEqualCopiesAreNot() throws IOException {
        Path first = pacerJar("a/fixture.Pacer_1.jar", "1", 1);
        Path second = pacerJar("b/other.jar", "1", 2);
        assertThatThrownBy(() -> find("fixture.Pacer 1", first.getParent(), second.getParent()))
                .hasMessageContainingAll(first.toString(), second.toString());
        Files.copy(first, second, StandardCopyOption.REPLACE_EXISTING);
        assertThat(find("fixture.Pacer 1", first.getParent(), second.getParent())
                        .digest())
                .isEqualTo(Digest.ofFile(first));
    }

    @Test
    void aJarThatIsRebuiltLaterIsNotTheOneThatFights() throws IOException {
        Path jar = pacerJar("pacer.jar", "1", 1);
        Robot robot = find(jar);
        Files.copy(pacerJar("rebuilt.jar", "1", 2), jar, StandardCopyOption.REPLACE_EXISTING);
        assertThat(Digest.ofFile(Path.of(robot.entrant().jar())))
                .isEqualTo(robot.digest())
                .isNotEqualTo(Digest.ofFile(jar));
    }

    @Test
    void aTeamHasItsOwnMembersAndThoseOfOtherJars() throws IOException {
        Path pacer = pacerJar("jars/pacer.jar", "1", 1);
        Path classes = Fixtures.classes(folder, MEMBER);
        Path file = Files.writeString(
                classes.resolve("fixture/Trio.team"),
                "team.version=2\nteam.members=fixture.Member 2,fixture.Member*, fixture.Pacer 1");
        Path jar = Fixtures.jar(folder.resolve("jars/trio.jar"), classes);

        Robot team = find("fixture.Trio 2", jar.getParent());

        for (Robot each : List.of(team, find(jar, jar.getParent()), find(file, jar.getParent()))) {
            assertThat(each.name()).isEqualTo("fixture.Trio 2");
            assertThat(each.members())
                    .map(Robot::className)
                    .containsExactly("fixture.Member", "fixture.Member", "fixture.Pacer");
        }
        assertThatThrownBy(() -> find(jar)).hasMessageContaining("the member fixture.Pacer 1");
        Files.copy(pacerJar("rebuilt.jar", "1", 2), pacer, StandardCopyOption.REPLACE_EXISTING);
        assertThat(find(jar, jar.getParent()).key()).isNotEqualTo(team.key());
    }
}
