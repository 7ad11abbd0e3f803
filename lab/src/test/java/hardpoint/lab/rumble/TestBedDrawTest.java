package hardpoint.lab.rumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hardpoint.assembly.UserError;
import hardpoint.lab.league.League;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.TestBed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestBedDrawTest {
    private static final TestBed RUMBLE =
            LeagueReader.read("rumble", Path.of("../config/leagues"), List.of()).testBed();

    @TempDir
    private Path folder;

    @Test
    void theShippedTableHasTheRumblesRanksAndItsMeanOfAboutFifty() {
        assertThat(StatUtils.mean(RUMBLE.ranking().all())).isCloseTo(50, within(0.5));
        assertThat(Stream.of(99.0, 92.0, 74.4).map(RUMBLE.ranking()::rankOf)).containsExactly(1, 4, 125);
    }

    @Test
    void bandsGetOpponentsByTheirShareOfTheRumbleAndThoseKeptBackAreOthers() {
        TestBedDraw draw = new TestBedDraw(RUMBLE, new Random(1));
        TestBed last = draw.keepBack(0.25).duels(30);
        TestBed bed = draw.duels(30);

        Map<Integer, Long> sizes =
                bed.entries().stream().collect(Collectors.groupingBy(TestBed.Entry::band, Collectors.counting()));
        assertThat(sizes)
                .hasSize(6)
                .allSatisfy((band, size) -> assertThat((double) size).isCloseTo(30 * bed.shareOf(band), within(1.0)));
        assertThat(last.entries()).hasSize(30).doesNotContainAnyElementsOf(bed.entries());
    }

    @Test
    void meleesHaveNineDifferentOpponentsThatAreAsStrongAsTheRumbleAndReadBack() throws IOException {
        TestBed bed = new TestBedDraw(RUMBLE, new Random(1)).melees(100);
        League read = LeagueReader.read(
                Files.writeString(folder.resolve("bed.txt"), bed.text()).toString(), folder, List.of());

        assertThat(bed.entries().stream()
                        .mapToDouble(TestBed.Entry::aps)
                        .average()
                        .orElseThrow())
                .isCloseTo(50, within(3.0));
        assertThat(read.lines()).hasSize(100).allSatisfy(line -> {
            assertThat(line.opponents()).hasSize(9).doesNotHaveDuplicates();
            assertThat(line.rules().width()).isEqualTo(1000);
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '/',
            value = {
                "test bed 2 / :1: this Hardpoint reads test beds of format 1",
                "test bed 1;a.A 1 | 74,35 / :2: expected a name",
                "test bed 1;a.A 1 | 70;rank 2 | 1;rank 3 | 0 / of the first robot and the last"
            })
    void aSlipIsNamedWithItsLine(String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("bed.txt"), lines.replace(';', '\n'));

        assertThatThrownBy(() -> LeagueReader.read(file.toString(), folder, List.of()))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
