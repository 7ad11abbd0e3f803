package hardpoint.kernel.turn;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.EventLog;
import hardpoint.kernel.world.WorldModel;
import java.util.List;
import org.junit.jupiter.api.Test;

class TracerTest {
    private final WorldModel world = new WorldModel(Arena.STANDARD, () -> 0);
    private final Tracer tracer = new Tracer(world);

    private void at(int round, int time) {
        world.update(new Observation(round, time, new Body(50, 50, 0, 0), 100, 0, 0, 0, 1, List.of()));
    }

    @Test
    void nothingIsKeptUntilItIsSwitchedOn() {
        tracer.drives("surfer", false);
        assertThat(tracer.logOf("shield")).isSameAs(EventLog.OFF);
        assertThat(tracer.takeNews()).isEmpty();
    }

    @Test
    void aHandoverHasTheLatestMarkOfTheTacticThatTookOrGaveUpTheDriving() {
        tracer.switchOn();
        EventLog shield = tracer.logOf("shield");
        at(0, 0);
        tracer.drives("shield", true);
        at(0, 1);
        tracer.drives("shield", true);
        shield.mark("lost {}\tenergy", 0.1 + 0.2);
        shield.count("stopped", 2);
        shield.count("stopped", 3);
        tracer.drives("surfer", false);
        at(1, 0);
        tracer.drives("surfer", false);
        assertThat(tracer.takeNews().lines())
                .containsExactly(
                        "handover\t0\t0\tshield\t",
                        "mark\t0\t1\tshield\tlost 0.3 energy",
                        "handover\t0\t1\tsurfer\tlost 0.3 energy",
                        "handover\t1\t0\tsurfer\t",
                        "counter\t1\t0\tshield\tstopped\t5.0");
        assertThat(tracer.takeNews()).isEmpty();
    }

    @Test
    void marksAndCountersAreLimited() {
        tracer.switchOn();
        for (int index = 0; index < 5000; index++) {
            tracer.logOf("chatty").mark("again");
            tracer.logOf("chatty").count("name " + index, 1);
        }
        assertThat(tracer.takeNews()).hasLineCount(2000 + 100).contains("too many marks");
    }
}
