package hardpoint.lab.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists of robots as other Robocode programs write them. In the tables, a semicolon stands for a line break. */
class LeagueFormatsTest {
    private static League read(String file, String lines, String... challengers) {
        return LeagueReader.parse(lines.replace(';', '\n'), Path.of(file), List.of(challengers), "classic"::equals);
    }

    private static String battles(League league) {
        return league.lines().stream()
                .map(line -> line.group() + line.opponents())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.A 1,https://example.org/a.A_1.jar;a.B 2, http://example.org/get?id=1,2#top|[a.A 1] [a.B 2]",
                "a.A 1,2417;a.B 2,www.example.org/b.jar;a.C 3,;a.D 4\thttps://example.org/d.jar|[a.A 1] [a.B 2] [a.C 3] [a.D 4]",
                "{{Navigation}};Add yours, in order.;<pre>;a.A 1,https://example.org/a.jar;</pre>;[[Category]]|[a.A 1]",
                "<PRE>a.A 1,https://example.org/a.jar;a.B 2,https://example.org/b.jar</PRE>|[a.A 1] [a.B 2]",
                "a.A 1,https://example.org/a.jar;</pre>|[a.A 1]",
                "a.A 1;# from the <pre> block;a.B 2|[a.A 1] [a.B 2]",
                "a.A 1, a.B 2, classic, dodger, /robots/c.jar|[a.A 1, a.B 2, classic, dodger, /robots/c.jar]",
                "sample.Walls*;sample.Walls (1), sample.Walls (2)|[sample.Walls*] [sample.Walls (1), sample.Walls (2)]",
                "Title;PERCENT_SCORE;35 rounds;a.A 1,A|[a.A 1]"
            })
    void readsAList(String lines, String expected) {
        assertThat(battles(read("list.txt", lines))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sample.Walls,WALLS;a.B 1.5, Bee 1.5|[sample.Walls] [a.B 1.5]",
                "a.A 1, a.B, classic, my.toml, MELEE|[a.A 1, a.B, classic, my.toml]",
                "Group #1 {;a.A;}|Group #1[a.A]",
                "#1 { # the best;a.A # or {a.B};} # done|#1[a.A]",
                "C# ports {;a.A;};Set #2 { a.B, a.C }|C# ports[a.A] Set #2[a.B, a.C]",
                "a.A;# Old {;# a.B;# }|[a.A]"
            })
    void readsAChallengesBattles(String lines, String expected) {
        assertThat(battles(read("c.rrc", "Title;PERCENT_SCORE;35;" + lines))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Challenge #3|Challenge #3", "'#3 of 5'|#3 of 5", "'# note;Title'|Title", "''|c"})
    void aTitleIsFreeText(String lines, String title) {
        assertThat(read("c.rrc", lines + ";PERCENT_SCORE;35;a.A").name()).isEqualTo(title);
    }

    @Test
    void aBattleFileIsOneBattleUnderItsOwnRules() {
        League league = read("saved.battle", """
            #Battle Properties
            robocode.battleField.width=900
            robocode.battleField.height=700
            robocode.battle.numRounds=3
            robocode.battle.gunCoolingRate=0.10
            robocode.battle.hideEnemyNames=true
            robocode.battle.initialPositions=(?,?,?),(?,?,?)
            robocode.battle.selectedRobots=sample.Walls,a.B 1.0*
            """);

        assertThat(league.lines())
                .containsExactly(new League.Line(
                        List.of("sample.Walls", "a.B 1.0*"), "", new BattleRequest.Rules(3, 900, 700, true)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.A,my.Bot*|[a.A]",
                "my.Bot 1,a.A|[a.A]",
                "my.Bot 1,my.Bot 2*|[my.Bot 1]",
                "my.Bot 2,my.Bot 2|[my.Bot 2]",
                "a.A,my.Bottle 2|[a.A, my.Bottle 2]"
            })
    void theChallengerTakesItsOwnPlaceInABattleFile(String robots, String expected) {
        assertThat(battles(read("b.battle", "robocode.battle.selectedRobots=" + robots, "my.Bot 2")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "battle.gunCoolingRate=0.7|is 0.7, but the lab always uses RoboRumble's 0.1",
                "battle.rules.inactivityTime=100|is 100, but",
                "battle.sentryBorderSize=50|is 50, but",
                "battle.initialPositions=(50,50,0),(?,?,?)|random places",
                "battleField.width=wide|must be from 400 to 5000",
                "battle.numRounds=0|must be from 1 to 10000",
                "battle.selectedRobots=|must name from 1 to 63 opponents"
            })
    void aBattleFilesOtherRulesAreRefusedByName(String line, String cause) {
        assertThatThrownBy(() -> read("b.battle", "robocode.battle.selectedRobots=a.A;robocode." + line))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("b.battle: robocode." + line.substring(0, line.indexOf('=')), cause);
    }
}
