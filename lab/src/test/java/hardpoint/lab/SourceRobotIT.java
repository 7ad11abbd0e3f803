package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.rumble.CodeSize;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the folders of plain robots resolve to. */
class SourceRobotIT {
    private static final String BOT = "package me; import robocode.*;\n"
            + "public class Bot extends AdvancedRobot { public void run() { fire(util.Numbers.POWER); } }";
    private static final String NUMBERS = "package util; public class Numbers { public static final int POWER = 3; }";

    @TempDir
    private Path folder;

    private void write(String name, String text) {
        UserFiles.writeText(folder.resolve(name), text);
    }

    private void writeBot(String root) {
        write(root + "/me/Bot.java", BOT);
        write(root + "/util/Numbers.java", NUMBERS);
    }

    private void writeRobot(String file, String packageName, String members) {
        write(
                file,
                "package %s; public class %s extends robocode.TeamRobot { %s }"
                        .formatted(packageName, UserFiles.stem(Path.of(file)), members));
    }

    private RobotFinder finder(String... folders) {
        return new RobotFinder(
                InstallPaths.locate().samples(),
                Stream.of(folders).map(folder::resolve).toList());
    }

    private Robot find(String path) {
        return finder().find(folder.resolve(path).toString()).orElseThrow();
    }

    private static List<String> entries(Robot robot) throws IOException {
        try (ZipFile zip = new ZipFile(robot.jar().toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private void unpack(Robot robot, String into) throws IOException {
        try (ZipFile zip = new ZipFile(robot.jar().toFile())) {
            for (String name : entries(robot)) {
                UserFiles.write(folder.resolve(into).resolve(name), zip.getInputStream(zip.getEntry(name))::transferTo);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a b/src/main/java/me, a b/src/main/java/util, a b/src/main/resources/me, a b",
        "a b/src/main/java/me, a b/src/main/java/util, a b/src/main/resources/me, a b/src/main/java/me/Bot.java",
        "a b/src/me, a b/src/util, a b/bin/me, a b",
        "a b/src/me, a b/src/util, a b/src/me, a b/src/me",
        "a b/me, a b/util, a b/me, a b/me/Bot.properties",
        "a b/bot/src/me, a b/core/src/util, a b/bot/res/me, a b",
        "a b, a b, a b, a b",
        "a b, a b/util, a b, a b/Bot.java"
    })
    void everyLayoutGivesAllOfTheRobot(String bot, String helper, String resources, String typed) throws IOException {
        write(bot + "/Bot.java", BOT);
        write(helper + "/Numbers.java", NUMBERS);
        write(helper + "/Unnamed.java", "package util; class Unnamed {}");
        write(resources + "/Bot.properties", "\uFEFFrobot.version=2.1\n");
        write(resources + "/Bot.data/deep/.weights", "1");
        write("a b/src/test/java/me/BotTest.java", "package me;\nimport org.junit.Test;\nclass BotTest {}");
        write("a b/hardpoint-results.db", "");

        Robot robot = find(typed);

        assertThat(robot.name()).isEqualTo("me.Bot 2.1");
        assertThat(entries(robot))
                .containsExactly(
                        "me/Bot.class",
                        "me/Bot.data/deep/.weights",
                        "me/Bot.properties",
                        "util/Numbers.class",
                        "util/Unnamed.class");
    }

    @Test
    void classesGiveTheSameJarAsTheirSourceWhereverGradlePutsThem() throws IOException {
        writeBot("source");
        write("source/me/Bot.data/table", "1");
        Robot robot = find("source");
        unpack(robot, "build/classes/java/main");
        Files.move(
                folder.resolve("build/classes/java/main/me/Bot.data"),
                Files.createDirectories(folder.resolve("build/resources/main/me"))
                        .resolve("Bot.data"));

        assertThat(Stream.of("build", "build/classes/java/main", "build/classes/java/main/me/Bot.class")
                        .map(this::find)
                        .map(Robot::key))
                .containsOnly(robot.key());
    }

    @Test
    void oldClassesAndUnfinishedFilesBesideTheSourceTakeNoPart() throws IOException {
        writeRobot("old/Renamed.java", "me", "");
        unpack(find("old"), "bot/bin");
        writeBot("bot");
        Robot robot = find("bot");
        unpack(robot, "bot");
        write("bot/me/Draft.java", "package me; class Draft { int }");
        write("bot/me/Uses.java", "package me; class Uses { Draft draft; }");

        assertThat(find("bot").key()).isEqualTo(robot.key());
        write("bot/util/Numbers.java", NUMBERS.replace('3', '2'));
        assertThat(find("bot").key()).isNotEqualTo(robot.key());
    }

    @Test
    void howAFileWasSavedMakesNoDifference() throws IOException {
        writeBot("bot");
        String clean = find("bot").digest();
        Path helper = folder.resolve("bot/util/Numbers.java");

        write("bot/util/Numbers.java", "\uFEFF" + NUMBERS + "\r\n");
        assertThat(find("bot/me/Bot.java").digest()).isEqualTo(clean);
        Files.writeString(helper, NUMBERS + "// 90°", StandardCharsets.ISO_8859_1);
        assertThat(find("bot/me/Bot.java").digest()).isEqualTo(clean);
        Files.writeString(helper, NUMBERS.replace("}", "int dirección; }"), StandardCharsets.ISO_8859_1);
        assertThat(find("bot").name()).isEqualTo("me.Bot");
    }

    @Test
    void aRobotAmongOthersHasOnlyItsOwnClassesUnlessItLoadsByName() throws IOException {
        writeBot("bots");
        Robot alone = find("bots");
        writeRobot("bots/me/Big.java", "me", "record Wave(double power) {} public void run() { new Wave(1); }");
        writeRobot("bots/me/Picker.java", "me", "void pick(String name) throws Exception { Class.forName(name); }");

        writeRobot("bots/me/Mate.java", "me", "public void onMessageReceived(robocode.MessageEvent message) {}");

        assertThat(entries(find("bots/me/Mate.java"))).contains("me/Big$Wave.class");
        assertThat(find("bots/me/Bot.java").key()).as("also still for Java 8").isEqualTo(alone.key());
        assertThat(CodeSize.of(find("bots/me/Big.java")).orElseThrow())
                .isGreaterThan(CodeSize.of(alone).orElseThrow());
        assertThat(entries(find("bots/me/Picker.java"))).contains("me/Big$Wave.class", "util/Numbers.class");
    }

    @Test
    void ofTwoVersionsInOneFolderEachHasItsOwnHelper() {
        writeBot("bots/v1");
        writeBot("bots/v2");
        write("bots/v2/util/Numbers.java", NUMBERS.replace('3', '2'));
        write("bots/v2/me/Bot.properties", "robot.version=2");

        assertThat(finder("bots").find("me.Bot 2").orElseThrow().key())
                .isEqualTo(find("bots/v2").key());
    }

    @Test
    void theFaultThatStopsARobotIsNamedAndNoOther() {
        writeBot("bot");
        write("bot/me/Draft.java", "package me; class Draft { int }");
        write("bot/util/Numbers.java", NUMBERS.replace("3;", "\n3"));

        assertThatThrownBy(() -> find("bot"))
                .hasMessageContainingAll("me.Bot does not compile", "Numbers.java:2", "';' expected")
                .hasMessageNotContaining("Draft");
    }

    @Test
    void aLibraryIsUsedFromLibAndNothingInItRuns() throws IOException {
        Path marker = folder.resolve("marker");
        Path classes =
                Fixtures.classes(folder, "public class Aim { public static int power() { return 1; } }", """
                public class Hook implements com.sun.source.util.Plugin {
                    public Hook() throws Exception { new java.io.File("%s").createNewFile(); }
                    public String getName() { return "hook"; }
                    public boolean autoStart() { return true; }
                    public void init(com.sun.source.util.JavacTask task, String... arguments) {}
                }""".formatted(
                                marker.toString().replace('\\', '/')));
        for (String service : List.of("com.sun.source.util.Plugin", "javax.annotation.processing.Processor")) {
            UserFiles.writeText(classes.resolve("META-INF/services/" + service), "fixture.Hook");
        }
        writeRobot("bot/src/me/Bot.java", "me", "int power = fixture.Aim.power();");
        assertThatThrownBy(() -> find("bot")).hasMessageContainingAll("package fixture does not exist", "lib");

        Fixtures.jar(Files.createDirectory(folder.resolve("bot/lib")).resolve("aim.jar"), classes);

        assertThat(entries(find("bot/src/me/Bot.java")))
                .containsExactly("fixture/Aim.class", "me/Bot.class", "me/Bot.properties");
        assertThat(marker).doesNotExist();
    }

    @Test
    void aTeamStandsForAFolderOnlyIfEveryRobotThereIsItsMember() {
        writeRobot("bots/src/main/java/crew/Chief.java", "crew", "");
        writeRobot("bots/src/main/java/crew/Hand.java", "crew", "");
        write("bots/src/main/resources/crew/Gang.team", "\uFEFFteam.version=2\nteam.members=crew.Chief*,crew.Hand 1");
        Robot team = find("bots");
        assertThat(team.name()).isEqualTo("crew.Gang 2");
        assertThat(team.members()).map(Robot::name).containsExactly("crew.Chief", "crew.Hand");

        writeRobot("bots/src/main/java/mine/Archer.java", "mine", "");

        assertThatThrownBy(() -> find("bots"))
                .hasMessageContainingAll("Archer.java  (mine.Archer)", "Gang.team  (the team crew.Gang 2)");
        assertThat(find("bots/src/main/resources/crew/Gang.team").key()).isEqualTo(team.key());
    }

    @ParameterizedTest
    @CsvSource({"src/crew, /Gang.team", "homework, /Gang.TEAM"})
    void aTeamFileFindsTheSourceBesideIt(String place, String file) {
        writeRobot(place + "/Chief.java", "crew", "");
        write(place + file, "team.members=crew.Chief,sample.Fire");

        Robot team = find(place + file);

        assertThat(team.name()).isEqualTo("crew.Gang");
        assertThat(team.members()).map(Robot::name).containsExactly("crew.Chief", "sample.Fire");
    }

    @Test
    void namesAreFoundInSourceAndBesideTheChallenger() {
        writeRobot("club/ann/Comet.java", "ann", "");
        writeRobot("club/bob/Anvil.java", "bob", "");
        RobotFinder finder = finder();
        assertThat(finder.find("bob.Anvil*")).isEmpty();

        Robot comet =
                finder.find(folder.resolve("club/ann/Comet.java").toString()).orElseThrow();

        assertThat(finder.find("ann.Comet*")).contains(comet);
        assertThat(finder.find("bob.Anvil*").map(Robot::key))
                .isPresent()
                .isEqualTo(finder("club").find("bob.Anvil").map(Robot::key));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/main/kotlin/sky/Kestrel.kt | class Kestrel                                  | has Kotlin source
            Bot.java       | import dev.robocode.tankroyale.botapi.*; class My extends Bot {}| Tank Royale
            Bot.java       | import robocode.*; public class Bot extends FrameworkRobot {}  | Bot extends FrameworkRobot, which is not there
            Bot.java       | package robocode; public class Bot extends Robot {}            | needs another package
            Bot.cs         | class Bot {}                                                   | end in [cs]
            Bot.java       | class Bot extends robocode.Robot {}                            | no public class that extends
            hardpoint.toml | format = 1                                                     | is a Hardpoint project
            """)
    void aFolderWithNoRobotSaysWhatItHas(String file, String text, String cause) {
        write("theirs/" + file, text);
        assertThatThrownBy(() -> find("theirs")).isInstanceOf(UserError.class).hasMessageContaining(cause);
    }

    @Test
    void aNameThatIsOnlyInKotlinIsExplainedAndAPackageMayBeCalledTest() {
        write("bots/src/sky/Kestrel.kt", "class Kestrel");
        writeRobot("bots/src/test/First.java", "test", "");
        RobotFinder finder = finder("bots");

        assertThat(finder.find("sky.Kestrel")).isEmpty();
        assertThat(finder.hint("sky.Kestrel")).contains("Kestrel.kt has Kotlin source");
        assertThat(finder.find("test.First")).isPresent();
    }

    @Test
    void aFolderFightsItselfAsABattleFileAsksAndReadsItsData() throws Exception {
        writeRobot("flat/Echo.java", "solo", """
                public void run() { if (getDataFile("go").length() == 0) { throw new Error(); } setAhead(Sizes.STEP); }""");
        write("flat/Sizes.java", "package solo; interface Sizes { int STEP = 9; }");
        write("flat/Echo.data/go", "yes");
        write("mirror.battle", """
                robocode.battle.numRounds=1
                robocode.battlefield.width=1000
                robocode.battle.selectedRobots=solo.Echo*, solo.Echo*,
                  sample.Fire""");

        Cli.Result result = new Cli(folder)
                .run("bench flat --league mirror.battle --seasons=1 --workers=1 --cold".split(" "))
                .succeeded();

        assertThat(result.out()).containsPattern("(?m)^solo.Echo +1 ");
        assertThat(result.err())
                .contains(
                        "selectedRobots ends in a comma",
                        "\"sample.Fire\" is no setting",
                        "did you mean \"robocode.battleField.width\"")
                .doesNotContain("Error");
    }
}
