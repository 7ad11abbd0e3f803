package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.assembly.loadout.RobotIdentity;
import hardpoint.lab.robots.GuestFinder;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.rumble.EntryRules;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RumbleIT {
    @TempDir
    private Path folder;

    @Test
    void aLoadoutGetsItsParticipantsLine() throws Exception {
        Cli cli = new Cli(folder);
        String loadout = cli.write("bot.toml", "extends = 'classic'\nname = 'mine.Bot'\nversion = '1.2'");
        String url = "https://example.org/mine.Bot_1.2.jar";

        assertThat(cli.run("check", loadout, "--url", url).succeeded().out())
                .contains("they name no author", "needs Java 17", "MegaBot")
                .endsWith("mine.Bot 1.2," + url + System.lineSeparator());
        assertThat(cli.run("check", loadout, "--url", url + ",2").refusal()).contains("%2C");
    }

    @Test
    void aJarThatBreaksARuleGetsNone() throws Exception {
        Cli.Result result = new Cli(folder)
                .run("check", Fixtures.robot(folder, "Bot", "1_2", "").toString());
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out())
                .contains("1_2 has an underscore", "rename it to fixture.Bot_1_2.jar", "5 bytes, a NanoBot")
                .doesNotContain("participants");
    }

    @Test
    void plainSourceIsCheckedAndBuiltForJava8() throws Exception {
        Cli cli = new Cli(folder);
        cli.write("src/me/Bot.java", "package me; public class Bot extends robocode.Robot {}");
        assertThat(cli.run("check", "src").out()).contains("robot.version=1.0");
        cli.write("src/me/Bot.properties", "robot.version=1.0");

        Path jar = cli.run("build", "src").lastLine();

        assertThat(jar).hasFileName("me.Bot_1.0.jar");
        assertThat(cli.run("check", jar.toString()).succeeded().out())
                .contains("it runs on Java 8", "5 bytes, a NanoBot")
                .isEqualTo(cli.run("check", "src").out());
    }

    @Test
    void theAdviceForAJarOfTwoRobotsWorks() throws Exception {
        Path classes = Fixtures.classes(
                folder, "public class Saw extends robocode.Robot {}", "public class Drill extends robocode.Robot {}");
        Fixtures.describe(classes, "Saw", "1.0");
        Fixtures.describe(classes, "Drill", "1.0");
        Fixtures.jar(folder.resolve("tools.jar"), classes);
        Cli cli = new Cli(folder);

        assertThat(cli.run("check", "tools.jar").refusal()).contains("'fixture.Saw 1.0' --robots tools.jar");
        assertThat(cli.run("check", "fixture.Saw 1.0", "--robots", "tools.jar")
                        .succeeded()
                        .out())
                .contains("fixture.Saw 1.0,URL");
    }

    @ParameterizedTest
    @CsvSource({
        "fixture.Bot,   1.0,    200000, ''",
        "fixture.Bot,   1.0,    200001, data files WARNING",
        "fixture.Other, 1.0,    0,      properties FAILED",
        "fixture.Bot,   '1.0 ', 0,      properties FAILED",
        "fixture.Bot,   1 beta, 0,      version FAILED"
    })
    void eachRuleIsChecked(String className, String version, int data, String expected) throws IOException {
        Path classes = Fixtures.classes(folder, "public class Bot extends robocode.Robot {}");
        UserFiles.writeText(
                classes.resolve("fixture/Bot.properties"),
                "robot.author.name=me\nrobot.classname=" + className + "\nrobot.version=" + version);
        UserFiles.writeText(classes.resolve("fixture/Bot.data/table"), "x".repeat(data));
        Robot robot =
                Robot.allIn(Fixtures.jar(folder.resolve("bot.jar"), classes)).get(0);

        assertThat(EntryRules.check(robot, robot.name().replace(' ', '_') + ".jar"))
                .filteredOn(finding -> finding.result() != EntryRules.Result.OK
                        && !finding.rule().equals("Java"))
                .map(finding -> finding.rule() + " " + finding.result())
                .asString()
                .isEqualTo("[" + expected + "]");
    }

    @Test
    void onlyShippedLoadoutsAreByHardpoint() {
        Catalog catalog = Fixtures.shipped();
        LoadoutFiles files = new LoadoutFiles(InstallPaths.locate().config(), "the project's", new GuestFinder());
        Cli cli = new Cli(folder);
        cli.write("plain.toml", "extends = 'dodger'");
        cli.write("signed.toml", "extends = 'dodger'\nauthor = 'me'\ndescription = 'mine'");
        cli.write("child.toml", "extends = 'signed.toml'");

        assertThat(files.load("dodger", catalog).identity().author()).isEqualTo("Hardpoint");
        assertThat(files.load(folder.resolve("plain.toml").toString(), catalog).identity())
                .isEqualTo(new RobotIdentity("hardpoint.Dodger", "1.0", "the project's", ""));
        assertThat(files.load(folder.resolve("child.toml").toString(), catalog).identity())
                .isEqualTo(new RobotIdentity("hardpoint.Dodger", "1.0", "me", "mine"));
    }
}
