package hardpoint.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;

class AnglesTest {
    @Property(seed = "1", tries = 5000)
    void directionMatchesAtan2(
            @ForAll @DoubleRange(min = -1500, max = 1500) @Scale(6) double east,
            @ForAll @DoubleRange(min = -1500, max = 1500) @Scale(6) double north) {
        assertThat(Angles.of(east, north)).isCloseTo(Math.atan2(east, north), within(1e-15));
    }

    @Property(seed = "2")
    void normalisingKeepsTheDirection(@ForAll @DoubleRange(min = -100, max = 100) @Scale(6) double angle) {
        assertThat(Angles.relative(angle)).isBetween(-Math.PI, Math.PI);
        assertThat(Angles.absolute(angle)).isBetween(0.0, 2 * Math.PI);
        for (double same : new double[] {Angles.relative(angle), Angles.absolute(angle)}) {
            assertThat(Math.sin(same)).isCloseTo(Math.sin(angle), within(1e-12));
            assertThat(Math.cos(same)).isCloseTo(Math.cos(angle), within(1e-12));
        }
    }
}
