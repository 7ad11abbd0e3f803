package hardpoint.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static Snapshot after(double... xs) {
        Snapshot last = null;
        for (int time = 0; time < xs.length; time++) {
            last = new Snapshot(time, new Body(xs[time], 100, 0, 0), 100, last);
        }
        return last;
    }

    @Test
    void aRobotThatComesBackToWhereItWasHasNotBeenStill() {
        assertThat(after(100, 108, 116, 108, 100).isStill(4)).isFalse();
    }

    @Test
    void aRobotIsStillForAsLongAsItHasStayedWithinFourPixels() {
        Snapshot now = after(90, 98, 101, 100);

        assertThat(now.isStill(2)).isTrue();
        assertThat(now.isStill(3)).isFalse();
    }
}
