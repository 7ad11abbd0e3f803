package hardpoint.plugins.dodging;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Movement;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.Range;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DodgingTest {
    @ParameterizedTest
    @EnumSource
    void stopAndGoIsSeldomHitBySimpleGuns(Gunner gunner) {
        assertThat(Range.hitRateAgainst(new StopAndGo(Defaults.of(StopAndGo.Settings.class)), gunner))
                .isLessThan(0.05);
    }

    @ParameterizedTest
    @EnumSource
    void energyDodgeIsSeldomHitBySimpleGuns(Gunner gunner) {
        var movement = new EnergyDodge(Defaults.of(EnergyDodge.Settings.class), new SplittableRandom(1));
        assertThat(Range.hitRateAgainst(movement, gunner)).isLessThan(0.1);
    }

    @Test
    void withoutItsImprovementsEnergyDodgeHopsBackIntoBullets() {
        var movement = new EnergyDodge(new EnergyDodge.Settings(30, 400, 60, false, false), new SplittableRandom(1));
        assertThat(Range.hitRateAgainst(movement, Gunner.HEAD_ON)).isGreaterThan(0.1);
    }

    @Test
    void neitherTouchesAWall() {
        List<Movement> movements = List.of(
                new StopAndGo(Defaults.of(StopAndGo.Settings.class)),
                new EnergyDodge(Defaults.of(EnergyDodge.Settings.class), new SplittableRandom(1)));
        for (Movement movement : movements) {
            DoubleSummaryStatistics clearance = new DoubleSummaryStatistics();
            Range.hitRateAgainst(
                    world -> {
                        clearance.accept(world.arena().clearance(world.me()));
                        movement.observe(world);
                        return movement.drive(world);
                    },
                    Gunner.HEAD_ON);
            assertThat(clearance.getMin())
                    .as(movement.getClass().getSimpleName())
                    .isGreaterThan(1e-6);
        }
    }
}
