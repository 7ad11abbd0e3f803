package hardpoint.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhysicsTest {
    @ParameterizedTest
    @CsvSource({"0.1,11", "0.5,12", "1,13", "1.5,14", "2,14", "2.5,15", "3,16"})
    void shotIntervalsCarryTheEnginesRounding(double power, int turns) {
        assertThat(Arena.STANDARD.turnsToCool(Physics.heat(power))).isEqualTo(turns);
    }

    @ParameterizedTest
    @CsvSource({"-3,-1", "-1,0.5", "0.5,1.5", "-2,0", "0,1", "7.5,8"})
    void reversingPassesThroughZero(double velocity, double next) {
        assertThat(Physics.nextVelocity(velocity, 1000, 8)).isEqualTo(next);
    }

    @Property(seed = "3")
    void anOrderFromRestEndsExactlyAtItsDistance(@ForAll @DoubleRange(min = -300, max = 300) double distance) {
        double left = distance;
        double velocity = 0;
        for (int turn = 0; turn < 60; turn++) {
            velocity = Physics.nextVelocity(velocity, left, 8);
            left -= velocity;
        }
        assertThat(left).isCloseTo(0, within(1e-9));
    }

    @Property(seed = "4")
    void aWallStopsARobotOnItsPath(@ForAll @DoubleRange(min = 0, max = 6.28) double heading) {
        Body start = new Body(400, 300, heading, 8);
        Body body = start;
        while (body.velocity() != 0) {
            body = body.next(new Drive(0, 10_000), Arena.STANDARD);
        }
        assertThat(Arena.STANDARD.clearance(body)).isCloseTo(0, within(1e-9));
        assertThat(Angles.relative(start.bearingTo(body) - heading)).isCloseTo(0, within(1e-9));
    }

    @Property(seed = "5")
    void killingPowerInvertsDamage(@ForAll @DoubleRange(min = 0.1, max = 3) double power) {
        assertThat(Physics.powerToKill(Physics.damage(power))).isCloseTo(power, within(1e-12));
    }
}
