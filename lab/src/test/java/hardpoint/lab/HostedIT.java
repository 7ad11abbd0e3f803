package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.GuestFinder;
import hardpoint.lab.robots.Robot;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.warm.ResettableJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plain robot as a loadout's part, on the real engine. */
class HostedIT {
    /** Blocking calls, a stop, a wait, a custom event, an interrupted handler, static fields and a data file. */
    private static final String GUEST = """
        package old;
        import robocode.*;
        public class Guest extends AdvancedRobot {
            static int rounds;
            static Guest first;
            public void run() {
                rounds++;
                first = rounds == 1 ? this : first;
                try (var in = new java.io.BufferedReader(new java.io.FileReader(getDataFile("word.txt")))) {
                    out.println(in.readLine() + " " + rounds);
                } catch (java.io.IOException missing) { out.println("no data"); }
                addCustomEvent(new Condition() { public boolean test() { return getTime() % 90 == 89; } });
                setAdjustGunForRobotTurn(true);
                while (true) {
                    setTurnRadarRight(1000);
                    setMaxVelocity(4 + 4 * robocode.util.Utils.getRandom().nextDouble());
                    first.setAhead(150);
                    waitFor(new MoveCompleteCondition(this));
                    turnRight(70);
                    scan();
                }
            }
            public void onCustomEvent(CustomEvent event) { stop(); back(20); resume(); }
            public void onHitWall(HitWallEvent event) { back(60); }
            public void onScannedRobot(ScannedRobotEvent event) {
                setInterruptible(true);
                setTurnGunRight(robocode.util.Utils.normalRelativeAngleDegrees(getHeading() + event.getBearing() - getGunHeading()));
                if (getGunHeat() == 0 && getEnergy() > 3) { fireBullet(1.7).getPower(); }
            }
        }""";

    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void writeTheGuest() {
        cli = new Cli(folder);
        cli.write("old/old/Guest.java", GUEST);
        cli.write("old/old/Guest.data/word.txt", "kept");
    }

    private Robot build(String loadout, TempFolder temp) {
        Path file = folder.resolve(cli.write("host.toml", "name = 'mine.Host'\n" + loadout));
        return Robot.build(
                new LoadoutFiles(InstallPaths.locate().config(), "", new GuestFinder())
                        .load(file.toString(), Fixtures.shipped()),
                HardpointRobot.class,
                temp);
    }

    @ParameterizedTest
    @ValueSource(strings = {"old", "sample.Crazy", "sample.VelociRobot"})
    void hostedWholeItFightsTheSameBattleAsAlone(String guest) {
        try (WorkerPool pool = Fixtures.pool(Engine.Mode.LAB);
                TempFolder temp = new TempFolder()) {
            Robot alone =
                    Fixtures.sample(guest.equals("old") ? folder.resolve(guest).toString() : guest);
            List<BattleOutcome.Robot> results = Stream.of(alone, build("hosted = '" + guest + "'", temp))
                    .map(robot -> pool.run(Fixtures.request(4, false, robot, Fixtures.sample("sample.SpinBot")))
                            .robots()
                            .get(0))
                    .toList();

            assertThat(results.get(0).figures().shots()).isPositive();
            assertThat(results.get(1).figures())
                    .usingRecursiveComparison()
                    .ignoringFields("cpuNanos")
                    .isEqualTo(results.get(0).figures());
            assertThat(results.get(1).console()).doesNotContain("Exception", "no data");
            assertThat(results.get(1).console().contains("kept 4")).isEqualTo(guest.equals("old"));
        }
    }

    @Test
    void theLabCanKeepItWarm() throws IOException {
        try (TempFolder temp = new TempFolder()) {
            assertThat(ResettableJar.write(build("hosted = 'old'", temp).jar(), folder.resolve("copy.jar")))
                    .contains("old.Guest");
        }
    }

    @Test
    void eachHalfWorksBesideOursAndATableSwitchesBetweenThem() throws Exception {
        cli.write("half.toml", """
            extends = 'classic'
            hosted = 'old'
            guns = ['hosted']
            [opponents.'sample.Walls']
            extends = 'classic'
            movement = 'hosted'""");

        JsonNode opponents = cli.run("why half.toml sample.Walls sample.SpinBot --rounds 3 --seed 1 --json".split(" "))
                .succeeded()
                .json()
                .get("opponents");

        for (JsonNode account : opponents) {
            boolean guestDrove = account.get("opponent").asText().equals("sample.Walls");
            assertThat(account.at("/breakdowns/DRIVER/0/name").asText())
                    .isEqualTo(guestDrove ? "hosted" : "stop-and-go");
            assertThat(account.at("/ourSide/guns").toString()).contains(guestDrove ? "neural-pair" : "hosted");
            assertThat(account.at("/ourSide/hits").asInt()).isPositive();
        }
        assertThat(opponents).hasSize(2);
    }

    @Test
    void aPlainRobotThatCountsOnTheEnginesAimStillHits() throws Exception {
        cli.write("plain.toml", "name = 'mine.Plain'\nhosted = 'sample.MyFirstRobot'");

        JsonNode result = cli.run(
                        "bench plain.toml sample.SittingDuck --rounds 3 --seasons 1 --seed 1 --json".split(" "))
                .succeeded()
                .json();

        assertThat(result.at("/overall/hitRate").asDouble()).isGreaterThan(85);
    }

    @Test
    void graftSaysWhatEachHalfCosts() throws Exception {
        String printed = cli.run("graft old sample.Walls --from classic --rounds 2 --max-battles 4 --seed 1".split(" "))
                .succeeded()
                .out();

        assertThat(printed.replaceAll("\\s+", " "))
                .containsPattern("With the gun of classic you gain \\d.*with its movement -?\\d");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "hosted = 'missing.jar'|there is no robot at",
                "hosted = 'sample.MyFirstJuniorRobot'|only a Robot, an AdvancedRobot",
                "hosted = 'sampleteam.MyFirstTeam'|it is a team",
                "hosted = 'old'\\nguns = ['hosted', 'knn']|must be the only one",
                "hosted = 'old'\\n[team]|cannot host a robot",
                "extends = 'classic'\\nmovement = 'hosted'|names no robot to host"
            })
    void whatCannotBeHostedIsRefusedWithItsCause(String loadout, String cause) throws Exception {
        cli.write("bad.toml", "name = 'mine.Bad'\n" + loadout.translateEscapes());

        assertThat(cli.run("build", "bad.toml").refusal()).contains(cause);
    }

    @Test
    void replayTellsAGunThatAimsAsTheRealBulletsFromOneThatDoesNot() throws Exception {
        cli.write("plain.toml", "extends = 'classic'\nguns = ['linear']");
        cli.write("both.toml", "extends = 'classic'\nguns = ['head-on', 'linear']");
        cli.run("record plain.toml sample.Walls --rounds 2 --seasons 2 --seed 1 --out walls".split(" "))
                .succeeded();

        JsonNode walls = cli.run("replay", "both.toml", "walls", "--json")
                .succeeded()
                .json()
                .at("/comparisons/0");

        assertThat(walls.at("/guns/1/alike").asDouble()).isEqualTo(100);
        assertThat(walls.at("/guns/0/alike").asDouble()).isLessThan(50);
        assertThat(walls.at("/guns/1/hitRate").asDouble())
                .isEqualTo(walls.get("realHitRate").asDouble());
        assertThat(walls.at("/guns/1/lead/mean").asDouble())
                .isCloseTo(
                        walls.at("/guns/1/hitRate").asDouble()
                                - walls.at("/guns/0/hitRate").asDouble(),
                        within(1e-9));
        assertThat(walls.get("share").asDouble()).isGreaterThan(50);
    }

    @Test
    void aVersionKeepsItsNoteAndShowsWhatChanged() throws Exception {
        String bench = "bench half.toml sample.Fire --rounds 1 --seasons 1";
        cli.write("half.toml", "extends = 'classic'\nhosted = 'old'\nmovement = 'hosted'");
        cli.run(bench.split(" ")).succeeded();
        cli.write(
                "half.toml",
                "extends = 'classic'\nhosted = 'old'\nmovement = 'hosted'\nsettings.guess-factor.bins = 47");
        cli.write("old/old/Guest.java", GUEST.replace("1.7", "1.9"));
        cli.run(bench.split(" ")).succeeded();
        cli.run("history", "--note", "finer\nbins").succeeded();
        cli.run(bench.split(" ")).succeeded();

        assertThat(cli.run("history").out()).contains("finer bins");
        assertThat(cli.run("history", "@2").out())
                .contains("finer bins", "settings.guess-factor.bins = 47, was", "old/Guest.class changed");
    }
}
