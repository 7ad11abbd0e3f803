package hardpoint.plugins.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.kernel.Event;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.Observation;
import hardpoint.kernel.ShotListener;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import hardpoint.testkit.Defaults;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpectedScorePowerTest {
    private static double power(double distance, double ours, double theirs) {
        Kernel kernel = new Kernel(
                Plan.of(RigPlan.ofGuns(List.of(), 0)), (id, supplies) -> id, Arena.STANDARD, 0, ShotListener.NONE);
        Event scan = new Event.Scan("a.Enemy", new Body(50 + distance, 300, 0, 0), theirs, false);
        kernel.turn(new Observation(0, 0, new Body(50, 300, 0, 0), ours, 0, 0, 0, 1, List.of(scan)));
        return new ExpectedScorePower(Defaults.of(ExpectedScorePower.Settings.class))
                .power(kernel.world(), kernel.world().enemies().get(0));
    }

    @Test
    void firesHarderUpCloseThanFarAway() {
        assertThat(power(100, 50, 50)).isEqualTo(2.95);
        assertThat(power(700, 50, 50)).isLessThan(1);
    }

    @Test
    void firesNoMoreThanAKillNeedsAndNeverAwayALastLead() {
        assertThat(power(100, 50, 2)).isCloseTo(0.5, within(1e-5));
        assertThat(power(100, 3, 2.9)).isZero();
    }
}
