package hardpoint.plugins.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.testkit.Defaults;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThriftyPowerTest {
    @ParameterizedTest
    @CsvSource({"400,100,100,2", "100,100,100,3", "400,10,100,1", "400,100,2,0.5", "100,1,100,0.9", "400,0.15,100,0"})
    void mindsDistanceAndBothEnergies(double distance, double ours, double theirs, double power) {
        Kernel kernel = new Kernel(
                Plan.of(PartSetPlan.ofGuns(List.of(), 0)),
                (id, constructorArguments) -> id,
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE);
        Event scan = new Event.Scan("a.Enemy", new Body(100 + distance, 300, 0, 0), theirs, false);
        kernel.turn(new Observation(0, 0, new Body(100, 300, 0, 0), ours, 0, 0, 0, 1, List.of(scan)));
        World world = kernel.world();

        assertThat(new ThriftyPower(Defaults.of(ThriftyPower.Settings.class))
                        .power(world, world.enemies().get(0)))
                .isCloseTo(power, within(1e-9));
    }
}
