package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class NeighbourhoodTest {
    private static int kept(int offered) throws IOException {
        Neighbourhood view = new Neighbourhood(List.of(1.0), 10);
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < offered; sample++) {
            view.add(new float[] {random.nextFloat()}, Span.around(0, 0.1), new Frame(0, 1, 1));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        view.save(new DataOutputStream(bytes), offered);
        return KnnSample.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), 1)
                .size();
    }

    @Test
    void keepsAllOfAUsualBattleAndAFractionOfTheLongest() throws IOException {
        assertThat(kept(50_000)).isEqualTo(50_000);
        assertThat(kept(400_000)).isBetween(100_000, 110_000);
    }
}
