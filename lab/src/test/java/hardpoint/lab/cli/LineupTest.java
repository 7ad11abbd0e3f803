package hardpoint.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineupTest {
    /** A word with a dot in it stands for a robot's name. */
    @ParameterizedTest
    @CsvSource({
        "'',          mine, '',       mine,     ''",
        "a.A b.B,     mine, '',       mine,     a.A b.B",
        "classic b.B, mine, '',       classic,  b.B",
        "classic,     mine, champion, classic,  ''",
        "'',          '',   champion, champion, ''",
        "a.A,         '',   champion, champion, a.A",
        "a.A b.B,     '',   champion, a.A,      b.B",
        "a.A,         '',   '',       a.A,      ''"
    })
    void theRobotComesFirstUnlessTheCommandHasOneAndThatWordIsAName(
            String line, String project, String fallback, String robot, String opponents) {
        List<String> words = words(line);

        assertThat(Lineup.of(
                        words,
                        1,
                        line.matches("\\w+\\..*"),
                        words(project).stream().findFirst(),
                        words(fallback).stream().findFirst()))
                .isEqualTo(new Lineup(List.of(robot), words(opponents)));
    }

    private static List<String> words(String line) {
        return Splitter.on(' ').omitEmptyStrings().splitToList(line);
    }
}
