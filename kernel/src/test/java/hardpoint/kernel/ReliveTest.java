package hardpoint.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Part;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReliveTest {
    private static final ScriptedRobot CIRCLING =
            (self, robot) -> Drive.along(self.body(), robot.bearingTo(self) + Math.PI / 2, 1000);

    private static PartPlan part(String name) {
        return new PartPlan(name, name, false, List.of());
    }

    private static Kernel kernel(double distance) {
        Map<String, Part> parts = Map.of(
                "gun", (Gun) wave -> wave.bearingAt(0.5),
                "circle", (Movement) world -> new Drive(0.1, distance),
                "pause",
                        (Tactic) world -> Optional.of(new Takeover(Drive.STILL, 1, 0.5))
                                .filter(unused -> world.time() / 50 == 1));
        PartSetPlan plan = new PartSetPlan(
                List.of(part("gun")),
                Optional.of(part("circle")),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(part("pause")),
                2);
        return new Kernel(
                Plan.of(plan), (id, arguments) -> parts.get(id), Arena.STANDARD, 0, VirtualBulletListener.NONE);
    }

    @Test
    void theSamePartsOrderTheSameAndOthersSayWhatTheyWouldHaveDone() {
        Kernel original = kernel(100);
        Kernel same = kernel(100);
        Kernel other = kernel(-100);
        DuelSimulator simulator = new DuelSimulator(original, CIRCLING, 0);
        for (int turn = 0; turn < 200; turn++) {
            Observation seen = simulator.observation();
            Orders recorded = simulator.turn();
            assertThat(same.relive(seen, recorded)).isEqualTo(recorded);
            assertThat(other.relive(seen, recorded).drive().distance()).isEqualTo(recorded.byTactic() ? 0 : -100);
        }
        assertThat(other.telemetry().guns())
                .isEqualTo(original.telemetry().guns())
                .allMatch(row -> row.shots() > 5);
    }
}
