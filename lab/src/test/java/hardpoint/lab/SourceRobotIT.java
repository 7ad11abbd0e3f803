package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceRobotIT {
    private static final String ROBOT = """
            package me;
            public class Bot extends robocode.AdvancedRobot {
                public void run() { while (true) { turnGunRight(util.Numbers.turn()); } }
                public void onScannedRobot(robocode.ScannedRobotEvent e) { fire(3); }
            }
            """;

    private Cli cli;

    @BeforeEach
    void useAFolder(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private void writeRobot(String root) {
        cli.write(root + "/me/Bot.java", ROBOT);
        cli.write(
                root + "/util/Numbers.java",
                "package util; public class Numbers { public static int turn() { return 10; } }");
    }

    private Robot find(String path) {
        return new RobotFinder(InstallPaths.locate().samples(), List.of())
                .find(cli.folder().resolve(path).toString())
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "a b/src/main/java, a b/src/main/resources, a b",
        "a b/src, a b/src, a b",
        "a b, a b, a b",
        "a b/src, a b/src, a b/src/me",
        "a b/src, a b/src, a b/src/me/Bot.java"
    })
    void everyLayoutGivesTheRobotWithItsVersion(String sources, String resources, String typed) {
        writeRobot(sources);
        cli.write("a b/src/test/java/me/BotTest.java", "package me;\nimport org.junit.Test;\nclass BotTest {}");
        assertThat(find(typed).name()).isEqualTo("me.Bot");

        cli.write(resources + "/me/Bot.properties", "robot.classname=me.Bot\nrobot.version=2.1\n");
        assertThat(find(typed).name()).isEqualTo("me.Bot 2.1");
    }

    @Test
    void howAFileWasSavedMakesNoDifference() throws Exception {
        writeRobot("bot");
        String clean = find("bot").digest();

        cli.write("bot/me/Bot.java", "\uFEFF" + ROBOT.replace("\n", "\r\n"));
        assertThat(find("bot").digest()).isEqualTo(clean);
        Files.writeString(cli.folder().resolve("bot/me/Bot.java"), ROBOT + "// 90°", StandardCharsets.ISO_8859_1);
        assertThat(find("bot").digest()).isEqualTo(clean);
    }

    @Test
    void aFaultInTheSourceIsNamed() {
        writeRobot("bot");
        cli.write("bot/me/Other.java", ROBOT.replace("Bot ", "Other "));
        assertThatThrownBy(() -> find("bot")).hasMessageEndingWith("give the .java file of one of me.Bot, me.Other");
        assertThat(find("bot/me/Other.java").name()).isEqualTo("me.Other");

        cli.write("bot/me/Other.java", ROBOT.replace("Bot ", "Other ").replace("fire", "fyre"));
        assertThatThrownBy(() -> find("bot")).hasMessageContainingAll("does not compile", "Other.java:4", "fyre");
    }

    @ParameterizedTest
    @CsvSource({
        "battle bot sample.Target, me.Bot against sample.Target",
        "battle bot, against bot",
        "battle sample.Target sample.Fire, hardpoint.Champion",
        "bench bot sample.Target --seasons=1, me.Bot @1 against sample.Target",
        "record bot sample.Target --out=saved, Recorded 1 new",
        "why bot sample.Target, me.Bot",
        "watch bot sample.Target, .html"
    })
    void aPathBeforeOpponentsIsTheChallenger(String command, String expected) throws Exception {
        writeRobot("bot");

        assertThat(cli.run((command + " --rounds=1 --workers=1 --seed=1").split(" "))
                        .succeeded()
                        .out())
                .contains(expected);
    }
}
