package hardpoint.lab.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.api.Canvas;
import hardpoint.api.Point;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaintingTest {
    /** Two waves of 75 spikes each that grow as a surfer's do. */
    private static void paintWaves(Painting painting, int round, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            painting.startTurn(round, turn);
            Canvas canvas = painting.canvasOf("surfer");
            for (int spike = 0; spike < 150; spike++) {
                int wave = turn / 16 + spike / 75;
                Point origin = new Point(400 + 90 * Math.sin(wave), 300);
                double angle = wave + 0.016 * (spike % 75);
                double radius = 14.3 * (turn - 16 * (wave - 1));
                double height = 10 + 10 * Math.sin(wave + 0.3 * (spike % 75));
                canvas.line(origin.project(angle, radius), origin.project(angle, radius + height), 0xFF5544);
            }
        }
    }

    @Test
    void aLineOfAMovingWaveTakesLessThanAByte() {
        Painting painting = new Painting(0, 1);
        paintWaves(painting, 0, 1000);

        assertThat(painting.finish().get(0).gzipped()).hasSizeBetween(1000, 150 * 1000);
    }

    @Test
    void aPartThatPaintsWithoutEndFailsAndLeavesNoLayerEvenIfItsShapesAreNowhere() {
        for (double x : new double[] {1, Double.NaN}) {
            Painting painting = new Painting(0, 1);
            Canvas canvas = painting.canvasOf("endless");

            assertThatThrownBy(() ->
                            IntStream.range(0, 1_000_000).forEach(shape -> canvas.circle(new Point(x, 1), 5, 0)))
                    .hasMessageContaining("in one turn");
            assertThat(painting.finish()).isEmpty();
        }
    }

    @Test
    void aFullPageStillPaintsTheRoundThatItOpensOn() {
        Painting painting = new Painting(3, 1_000_000);
        for (int round = 0; round < 5; round++) {
            paintWaves(painting, round, 10);
        }

        assertThat(painting.finish()).extracting(Painting.Layer::round).containsExactly(0, 3);
        assertThat(painting.notes()).singleElement().asString().contains("--at");
    }
}
