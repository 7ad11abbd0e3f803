package hardpoint.plugins.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Body;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Range;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpectedScorePowerTest {
    private static final int COOL_TIME = 30;

    private static ExpectedScorePower fresh() {
        return new ExpectedScorePower(Defaults.of(ExpectedScorePower.Settings.class));
    }

    private static double power(double distance, double ours, double theirs) {
        return power(fresh(), distance, ours, theirs, 0);
    }

    /** On the turn that shows the enemy's first shot. */
    private static double power(ExpectedScorePower part, double distance, double ours, double theirs, double shot) {
        Kernel kernel = Worlds.kernelWithoutParts();
        for (int time = 0; time <= COOL_TIME + 2; time++) {
            double energy = theirs - (time == COOL_TIME + 2 ? shot : 0);
            Event scan = new Event.Scan("a.Enemy", new Body(50 + distance, 300, 0, 0), energy, false);
            kernel.turn(new Observation(0, time, new Body(50, 300, 0, 0), ours, 0, 0, 0, 1, List.of(scan)));
        }
        return part.power(kernel.world(), kernel.world().enemies().get(0));
    }

    /** Both sides have hit 6 shots in 100, at about 600 pixels. */
    private static ExpectedScorePower amongEquals() throws IOException {
        ByteBuffer memory = ByteBuffer.allocate(24);
        for (int side = 0; side < 2; side++) {
            memory.putFloat(300).putFloat(18).putFloat(21);
        }
        ExpectedScorePower part = fresh();
        part.restore(null, new DataInputStream(new ByteArrayInputStream(memory.array())));
        return part;
    }

    @Test
    void againstAnEqualThatFiresTheLeastPowerItSpendsNoMore() throws IOException {
        assertThat(power(amongEquals(), 600, 80, 80, 0.1)).isEqualTo(0.1);
    }

    @Test
    void hitRatesCarryIntoTheNextBattle() throws IOException {
        ExpectedScorePower next = fresh();
        Range.carryMemory(amongEquals(), next);

        assertThat(power(next, 300, 80, 80, 1))
                .isEqualTo(power(amongEquals(), 300, 80, 80, 1))
                .isLessThan(power(fresh(), 300, 80, 80, 1));
    }

    @Test
    void aMemoryThatEndsTooSoonChangesNothing() {
        ExpectedScorePower part = fresh();
        byte[] oneSide =
                ByteBuffer.allocate(12).putFloat(300).putFloat(3).putFloat(21).array();

        assertThatThrownBy(() -> part.restore(null, new DataInputStream(new ByteArrayInputStream(oneSide))))
                .isInstanceOf(IOException.class);
        assertThat(power(part, 300, 80, 80, 1)).isEqualTo(power(fresh(), 300, 80, 80, 1));
    }

    @Test
    void firesHarderUpCloseThanFarAway() {
        assertThat(power(100, 50, 50)).isEqualTo(2.95);
        assertThat(power(700, 50, 50)).isLessThan(1);
    }

    @Test
    void firesNoMoreThanAKillNeedsAndNeverAwayALastLead() {
        assertThat(power(100, 50, 2)).isCloseTo(0.5, within(1e-5));
        assertThat(power(100, 3, 2.9)).isZero();
    }
}
