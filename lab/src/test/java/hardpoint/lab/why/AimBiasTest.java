package hardpoint.lab.why;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Span;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AimBiasTest {
    /** 100 shots, each of which finds the enemy some radians clockwise of it. */
    private static List<RealShot.Aim> missingBy(IntToDoubleFunction miss) {
        return IntStream.range(0, 100)
                .mapToObj(shot -> new RealShot.Aim(
                        true, false, false, false, new double[0], Span.around(miss.applyAsDouble(shot), 0.004), 0))
                .toList();
    }

    @Test
    void shotsThatAllMissToOneSideHaveABias() {
        List<RealShot.Aim> aims = missingBy(shot -> 0.1);

        assertThat(AimBias.best(aims).size()).isCloseTo(0.1, within(1e-9));
        assertThat(IntStream.of(AimBias.heldOutLeads(aims)).sum()).isEqualTo(100);
    }

    @Test
    void anEnemyThatDodgesToEitherSideShowsNone() {
        List<RealShot.Aim> aims = missingBy(shot -> shot % 2 == 0 ? 0.1 : -0.1);

        assertThat(IntStream.of(AimBias.heldOutLeads(aims)).sum()).isZero();
    }
}
