package hardpoint.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SlowRobotLimitTest {
    private static final long LOOSE_MILLIS = 100;

    private long cpuNanos;
    private final SlowRobotLimit limit = new SlowRobotLimit(() -> cpuNanos);

    /** Returns the limit of the last turn. */
    private long play(int turns, long cpuMillis, long engineMillis) {
        long allowed = 0;
        for (int turn = 0; turn < turns; turn++) {
            allowed = limit.forNextTurn(TimeUnit.MILLISECONDS.toNanos(engineMillis));
            cpuNanos += TimeUnit.MILLISECONDS.toNanos(cpuMillis);
        }
        return TimeUnit.NANOSECONDS.toMillis(allowed);
    }

    @Test
    void aRobotThatIsSlowTurnAfterTurnIsLimitedInLaterRoundsToo() {
        assertThat(play(400, 6, LOOSE_MILLIS)).isEqualTo(LOOSE_MILLIS);
        assertThat(play(1, 6, LOOSE_MILLIS)).isEqualTo(5);

        limit.startRound();
        cpuNanos = 0;

        assertThat(play(1, 0, 10 * LOOSE_MILLIS)).isEqualTo(10 * LOOSE_MILLIS);
        assertThat(play(1000, 0, LOOSE_MILLIS)).isEqualTo(5);
    }

    @Test
    void aSlowStartAndAFewSlowTurnsAreForgiven() {
        play(100, 0, LOOSE_MILLIS);
        limit.startRound();
        cpuNanos = TimeUnit.SECONDS.toNanos(9);

        play(10, 90, LOOSE_MILLIS);

        assertThat(play(2000, 2, LOOSE_MILLIS)).isEqualTo(LOOSE_MILLIS);
    }

    @Test
    void turnsSpentPaintingOrInADebuggerAreNotJudged() {
        long tenMinutes = TimeUnit.MINUTES.toMillis(10);

        assertThat(play(1000, 50, tenMinutes)).isEqualTo(tenMinutes);
        assertThat(play(1000, 0, LOOSE_MILLIS)).isEqualTo(LOOSE_MILLIS);
    }
}
