package hardpoint.plugins.ensemble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class OpinionPoolTest {
    private static final float LN_3 = (float) Math.log(3);

    @Test
    void itMultipliesItsMembersOddsToThePowerOfTheirWeights() {
        OpinionPool pool = new OpinionPool(new double[] {2, 1}, 0.1);

        // The first member favours the first bin 3 to 1, twice over, and the second favours the other.
        assertThat(pool.probabilities(new float[][] {{LN_3, 0}, {0, LN_3}}))
                .containsExactly(new double[] {0.75, 0.25}, within(1e-6));
    }

    @Test
    void aMemberThatIsAlwaysWrongIsTurnedAround() {
        OpinionPool pool = new OpinionPool(new double[] {1}, 0.1);
        for (int wave = 0; wave < 200; wave++) {
            pool.learn(new float[][] {{1, 0}}, 1, 1);
        }

        assertThat(pool.probabilities(new float[][] {{0, 1}})[0]).isGreaterThan(0.9);
    }
}
