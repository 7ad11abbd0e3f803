package hardpoint.lab.stats;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.stats.SimulatedRobots.Collapse;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GainConfirmationTest {
    private static final int TRIALS = 100;

    private static List<Integer> confirmed(Collapse collapse, double gain, boolean newVariants) throws IOException {
        return new VerdictSimulation(SimulatedRobots.realShares("champion-practice"), TRIALS, 1)
                .confirm(collapse, gain, newVariants);
    }

    @ParameterizedTest
    @CsvSource({"0,0,false", "0,0,true", "0.02,100,false", "0.1,100,false", "0.1,100,true"})
    void overTenRunsAtMostFivePercentAreConfirmedFalsely(double chance, double points, boolean newVariants)
            throws IOException {
        assertThat(confirmed(new Collapse(chance, points), 0, newVariants)).hasSizeLessThanOrEqualTo(TRIALS / 20);
    }

    @Test
    void aTrueGainIsConfirmed() throws IOException {
        assertThat(confirmed(Collapse.NONE, 10, false)).hasSize(TRIALS).allMatch(battles -> battles <= 120);
    }

    @Test
    void aLaterAttemptNeedsMoreEvidence() {
        List<Double> variant = nCopies(10, 80.0);
        List<Double> base = nCopies(10, 30.0);

        assertThat(new GainConfirmation(1, variant, base).gain()).get().matches(Interval::liesAboveZero);
        assertThat(new GainConfirmation(5, variant, base).gain()).get().matches(gain -> !gain.liesAboveZero());
    }

    @Test
    void theVariantGetsMoreBattlesWhereTheBaseHasLittleToGain() {
        assertThat(new GainConfirmation(1, nCopies(60, 95.0), nCopies(20, 90.0)).isVariantsTurn(60, 20))
                .isTrue();
        assertThat(new GainConfirmation(1, nCopies(20, 55.0), nCopies(20, 50.0)).isVariantsTurn(21, 20))
                .isFalse();
    }

    @Test
    void atFirstTheyTakeTurns() {
        assertThat(new GainConfirmation(1, nCopies(3, 95.0), nCopies(2, 90.0)).isVariantsTurn(3, 2))
                .isFalse();
    }

    /** Each pair of shares has a standard error of 1, so that of the lead is 1.41. */
    @ParameterizedTest
    @CsvSource({"81.5,83.5,true", "81.3,83.3,false", "99,NaN,false"})
    void aGainIsLikelyWhenItIsLargerThanItsStandardError(double first, double second, boolean likely) {
        assertThat(new GainConfirmation(1, List.of(first, second), List.of(80.0, 82.0)).isLikely())
                .isEqualTo(likely);
    }

    @Test
    void oneBattleMakesNothingLikely() {
        assertThat(new GainConfirmation(1, List.of(99.0), List.of(10.0, 11.0)).isLikely())
                .isFalse();
    }
}
