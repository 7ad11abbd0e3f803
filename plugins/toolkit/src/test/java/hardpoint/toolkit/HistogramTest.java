package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistogramTest {
    @Test
    void isHeadOnWhileEmpty() {
        assertThat(new Histogram(30).peak(1)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 1})
    void smoothingCanPickAnEdgeBin(double edge) {
        Histogram histogram = new Histogram(31);
        histogram.add(edge, 1);
        assertThat(histogram.peak(1)).isEqualTo(edge);
    }

    @Test
    void smoothingPrefersAClusterToASpike() {
        Histogram histogram = new Histogram(21);
        histogram.add(-0.5, 2);
        histogram.add(new Span(0.4, 0.6), 1);
        assertThat(histogram.peak(0)).isEqualTo(-0.5);
        assertThat(histogram.peak(1)).isEqualTo(0.5);
    }
}
