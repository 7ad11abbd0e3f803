package hardpoint.plugins.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.World;
import hardpoint.testkit.Defaults;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangedPowerTest {
    @ParameterizedTest
    @CsvSource({"250,9,3", "290,2,2.195", "435,9,1.701"})
    void powerFallsWithDistanceAndWithFewerEnemies(double distance, int others, double power) {
        World world = Worlds.afterOneScan(distance, 100, 100, others);

        assertThat(new RangedPower(Defaults.of(RangedPower.Settings.class))
                        .power(world, world.enemies().get(0)))
                .isCloseTo(power, within(0.001));
    }
}
