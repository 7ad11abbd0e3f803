package hardpoint.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Judgement;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoldoutSplitTest {
    @Test
    void aRecordingThatYieldedNothingTakesNoPlace() {
        HoldoutSplit<String> split =
                HoldoutSplit.of(List.of(Optional.of("a"), Optional.empty(), Optional.of("b"), Optional.empty()));

        assertThat(split).isEqualTo(new HoldoutSplit<>(List.of("a"), List.of("b")));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 10})
    void settingsThatGainNothingAreSeldomConfirmed(int battles) {
        SplittableRandom random = new SplittableRandom(1);
        // A few shots of 40 go one way or the other, so ties are common.
        long confirmed = IntStream.range(0, 2000)
                .filter(trial -> confirms(Stream.generate(() -> 2.5 * (random.nextInt(3) - random.nextInt(3)))
                        .limit(battles)
                        .toArray(Double[]::new)))
                .count();

        assertThat(confirmed / 2000.0).isLessThan(0.035);
    }

    private static boolean confirms(Double... gains) {
        return Judgement.ofPairs(List.of(gains), Bounds.PERCENT.ofDifference()).confirmsGain();
    }
}
