package hardpoint.plugins.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.World;
import hardpoint.testkit.Defaults;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThriftyPowerTest {
    @ParameterizedTest
    @CsvSource({"400,100,100,2", "100,100,100,3", "400,10,100,1", "400,100,2,0.5", "100,1,100,0.9", "400,0.15,100,0"})
    void powerDependsOnDistanceAndBothEnergies(double distance, double ours, double theirs, double power) {
        World world = Worlds.afterOneScan(distance, ours, theirs, 1);

        assertThat(new ThriftyPower(Defaults.of(ThriftyPower.Settings.class))
                        .power(world, world.enemies().get(0)))
                .isCloseTo(power, within(1e-9));
    }
}
