package hardpoint.robot;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.MemberStats;
import hardpoint.kernel.turn.Telemetry;
import java.util.List;
import org.junit.jupiter.api.Test;

class TelemetryTextTest {
    @Test
    void aStackTraceKeepsItsTabsAndLines() {
        Telemetry telemetry = new Telemetry(
                9,
                List.of(),
                List.of(new Telemetry.PartTime("gun", 5, true)),
                List.of(new Telemetry.Fault("gun", 2, 40, "Error: größe\n\tat a.B.c(B.java:1)")),
                List.of(new MemberStats("knn", -0.25, 7)));
        assertThat(TelemetryText.read(TelemetryText.write(telemetry))).isEqualTo(telemetry);
    }

    @Test
    void anOlderRobotReportsNoFaults() {
        assertThat(TelemetryText.read("9\npart\tgun\t5\ttrue"))
                .isEqualTo(new Telemetry(
                        9, List.of(), List.of(new Telemetry.PartTime("gun", 5, true)), List.of(), List.of()));
    }
}
