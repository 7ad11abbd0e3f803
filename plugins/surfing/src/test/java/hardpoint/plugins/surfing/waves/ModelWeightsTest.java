package hardpoint.plugins.surfing.waves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ModelWeightsTest {
    @Test
    void aModelGainsWeightByTheBulletsThatItPredicted() {
        ModelWeights weights = new ModelWeights(new double[] {1, 1}, 1);
        assertThat(weights.share(0)).isEqualTo(0.5);
        for (int bullet = 0; bullet < 8; bullet++) {
            weights.learn(new double[] {0.2, 0});
        }
        assertThat(weights.share(0)).isCloseTo(0.9, within(1e-9));
    }

    @Test
    void aModelLosesWeightWhenWeSitOnItsAimAndAreNotHit() {
        ModelWeights weights = new ModelWeights(new double[] {1, 1}, 1);
        for (int wave = 0; wave < 8; wave++) {
            weights.learn(new double[] {0.05, 0.9});
        }
        assertThat(weights.share(0)).isLessThan(0.15);
    }
}
