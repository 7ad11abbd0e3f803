package hardpoint.lab.text;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.stats.Interval;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    private static final Interval LOPSIDED = Interval.between(95, 99, 100);

    @Test
    void aTableThatFitsIsLeftAlone() {
        Table table = new Table("gun", "hit by%", "");
        table.add("knn", 12.34, "slow");
        assertThat(table.text(false).lines()).containsExactly("gun  hit by%", "knn     12.3  slow");
    }

    @Test
    void headingsBreakBeforeTheirUnits() {
        Table table = new Table("opponent", "dealt/round", "taken/round", "hit by%");
        table.add("x".repeat(59), 1.0, 2.0, 3.0);
        assertThat(table.text(false).lines().map(line -> line.substring(59)))
                .containsExactly("   dealt   taken  hit", "  /round  /round  by%", "     1.0     2.0  3.0");
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "10, 30", "30, 2", "44, 3", "79, 1", "79, 12", "200, 4"})
    void everyNameAndFigureSurvivesInEightyColumns(int nameLength, int guns) {
        List<String> names = Stream.of("1", "2")
                .map(middle -> "a".repeat(nameLength / 2) + middle + "z".repeat(nameLength / 2))
                .toList();
        Table table = new Table(Stream.concat(
                        Stream.of("opponent", "score%"),
                        IntStream.range(0, guns).mapToObj(gun -> "smoothed-guess-factor-" + gun))
                .toArray(String[]::new));
        names.forEach(name -> table.add(Stream.concat(
                        Stream.<Object>of(name, LOPSIDED),
                        IntStream.range(0, guns).mapToObj(gun -> 1000.5 + gun))
                .toArray()));

        String text = table.text(false);

        assertThat(text.lines()).allMatch(line -> line.length() <= 80);
        assertThat(text.replaceAll("\\R", "")).contains(names).contains("99.00 (95.00 to 100.00)");
        assertThat(Stream.of(text.split("\\s+")).filter(word -> word.matches("10\\d\\d\\.5")))
                .hasSize(2 * guns);
    }

    @Test
    void aLongRemarkWrapsInItsColumn() {
        Table table = new Table("opponent", "gain", "");
        table.add("sample.Walls", LOPSIDED, "word ".repeat(12) + "end");
        assertThat(table.text(false).lines().skip(1))
                .containsExactly(
                        "sample.Walls  99.00 (95.00 to 100.00)  " + "word ".repeat(7) + "word",
                        " ".repeat(39) + "word ".repeat(4) + "end");
    }

    @Test
    void colourIsOnlyForATerminalAndMovesNothing() {
        Table table = new Table("opponent", "knn");
        table.add("sample.Walls", new Table.Marked(50, true));
        assertThat(table.text(true)).contains("\033[32m*50.0\033[");
        assertThat(table.text(true).replaceAll("\033\\[\\d+m", "")).isEqualTo(table.text(false));

        assertThat(Table.usesColour(true, Map.of("NO_COLOR", ""))).isTrue();
        assertThat(Table.usesColour(true, Map.of("NO_COLOR", "0"))).isFalse();
        assertThat(Table.usesColour(true, Map.of("TERM", "dumb"))).isFalse();
        assertThat(Table.usesColour(false, Map.of())).isFalse();
    }
}
