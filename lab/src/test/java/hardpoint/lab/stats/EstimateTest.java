package hardpoint.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.lab.Json;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void marginsMatchTheTablesOfStudentsT() {
        assertThat(Estimate.of(1, 2, 3, 4, 5).margin(0.05)).isCloseTo(2.776 * Math.sqrt(0.5), within(1e-3));
        assertThat(Estimate.sum(List.of(Estimate.of(1, 3), Estimate.of(5, 7)), index -> 1)
                        .margin(0.05))
                .isCloseTo(4.303 * Math.sqrt(2), within(1e-3));
        assertThat(Estimate.of(7).interval(Bounds.PERCENT).margin()).isNull();
    }

    @Test
    void anIntervalStopsAtWhatIsPossible() {
        assertThat(Estimate.of(68, 98).interval(Bounds.PERCENT)).hasToString("83.00 (0.00 to 100.00)");
        assertThat(Estimate.of(97, 100, 100).interval(Bounds.PERCENT)).hasToString("99.00 (94.70 to 100.00)");
        assertThat(Estimate.of(0, 0, 3).interval(Bounds.atLeast(0))).hasToString("1.00 (0.00 to 5.30)");
        assertThat(Estimate.of(47, 50, 50).interval(Bounds.PERCENT)).hasToString("49.00 +/- 4.30");
    }

    @Test
    void valuesThatAgreeHaveNoInterval() {
        Estimate perfect = Estimate.of(100, 100, 100);

        assertThat(perfect.interval(Bounds.PERCENT)).hasToString("100.00");
        assertThat(Estimate.sum(List.of(perfect, perfect), index -> 0.5).interval(Bounds.PERCENT))
                .hasToString("100.00");
        assertThat(Estimate.of(0.1, 0.1, 0.1).interval().margin()).isNull();
        assertThat(Estimate.of(0.100, 0.101, 0.102).interval()).hasToString("0.101 +/- 0.002");
    }

    @Test
    void jsonKeepsTheMeanAndMarginAndAnIntervalStoredWithoutItsEndsGetsThem() throws IOException {
        assertThat(Json.write(Interval.between(95, 99, 100)))
                .isEqualTo("{\"mean\":99.0,\"margin\":4.0,\"low\":95.0,\"high\":100.0}");
        assertThat(Json.read("{\"mean\":9.0,\"margin\":2.0}", Interval.class)).isEqualTo(Interval.between(7, 9, 11));
    }
}
