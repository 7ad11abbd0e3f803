package hardpoint.lab.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import hardpoint.assembly.UserError;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueReaderTest {
    private static final String CHALLENGE = """
            My challenge
            AVERAGE_BULLET_DAMAGE
            10 Rounds
            1000
            900

            Easy {
              a.One 1.0  # a trailing comment
              a.Two .0.5, a.Three v6.03
            }
            a.Four 0.005h.053-noshield
            """;

    private static League rrc(String text) {
        return parseFile(text, Path.of("test.rrc"));
    }

    @Test
    void readsGroupsMeleeLinesTheFieldAndTheMode() {
        BattleRequest.Rules rules = new BattleRequest.Rules(10, 1000, 900, false);
        assertThat(rrc(CHALLENGE))
                .isEqualTo(new League(
                        "My challenge",
                        Scoring.BULLET_DAMAGE,
                        List.of(
                                new League.Line(List.of("a.One 1.0"), "Easy", rules),
                                new League.Line(List.of("a.Two .0.5", "a.Three v6.03"), "Easy", rules),
                                new League.Line(List.of("a.Four 0.005h.053-noshield"), "", rules))));
    }

    @Test
    void lineEndingsBlankLinesAndStraySpacesChangeNothing() {
        assertThat(rrc("\r\n" + CHALLENGE.replace(" 1.0", "\u00a0\t1.0").replace("\n", " \r\n\r\n")))
                .isEqualTo(rrc(CHALLENGE));
    }

    @ParameterizedTest
    @CsvSource({
        "PERCENT_SCORE,PERCENT_SCORE",
        "SURVIVAL_FIRSTS,SURVIVAL_FIRSTS",
        "SURVIVAL_SCORE,SURVIVAL_SCORE",
        "AVERAGE_ENERGY_CONSERVED,MOVEMENT_CHALLENGE",
        "MOVEMENT_CHALLENGE,MOVEMENT_CHALLENGE"
    })
    void knowsEachScoringMode(String typed, Scoring scoring) {
        assertThat(rrc("title\n" + typed + "\n35\na.One 1").scoring()).isEqualTo(scoring);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "t;PERCENT_SCOR;35;a.B 1|test.rrc:2: unknown scoring mode \"PERCENT_SCOR\"; did you mean \"PERCENT_SCORE\"?",
                "t;PERCENT_SCORE;many;a.B 1|test.rrc:3: expected from 1 to 10000 rounds",
                "t;PERCENT_SCORE;35;80;a.B 1|test.rrc:4: the field is",
                "t;PERCENT_SCORE;35;g {;a.B 1|test.rrc:4: the group \"g\" is never closed",
                "t;PERCENT_SCORE;35;a.B 1;}|test.rrc:5: this } closes no group",
                "t;MOVEMENT_CHALLENGE;35;a.B 1, a.C 1|cannot have melee lines",
                "t;PERCENT_SCORE;35|must name from 1"
            })
    void namesTheLineAndTheCause(String lines, String message) {
        assertThatThrownBy(() -> rrc(lines.replace(';', '\n')))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Property(seed = "1", tries = 2000)
    void aDamagedFileIsReadOrRefusedButNeverCrashes(
            @ForAll @IntRange(max = 130) int at,
            @ForAll @IntRange(max = 20) int cut,
            @ForAll @StringLength(max = 4) @Chars({'{', '}', '#', ',', '\n', '9', ' ', 'x'}) String noise) {
        String damaged =
                new StringBuilder(CHALLENGE).replace(at, at + cut, noise).toString();
        Throwable thrown = catchThrowable(() -> rrc(damaged));
        assertThat(thrown == null || thrown instanceof UserError).as(damaged).isTrue();
    }

    @Test
    void groupsCountEquallyAndARepeatedLineIsPlayedOnce() {
        League league = rrc("t\nPERCENT_SCORE\n35\nx {\na.A\na.B\n}\ny {\na.A\n}");
        Schedule schedule =
                Schedule.of(league, name -> Optional.of(new Robot(name, "", Path.of(name), name)), name -> "");
        assertThat(schedule.pairings()).map(Schedule.Pairing::weight).containsExactly(0.75, 0.25);
    }

    @Test
    void scoresByEachMode() {
        List<BattleOutcome.RobotStats> melee =
                List.of(figures(300, 100, 3, 200), figures(100, 300, 1, 50), figures(300, 100, 0, 0));
        assertThat(Arrays.stream(Scoring.values()).map(mode -> mode.of(melee, 4)))
                .containsExactly(62.5, 50.0, 87.5, 37.5, 87.5);
    }

    private static BattleOutcome.RobotStats figures(double score, double survival, int firsts, double damage) {
        return new BattleOutcome.RobotStats(score, survival, firsts, damage, 0, 0, 0, 0, 0, 0);
    }

    private static League parseFile(String text, Path file) {
        return LeagueReader.parse(text, file, List.of(), word -> false);
    }
}
