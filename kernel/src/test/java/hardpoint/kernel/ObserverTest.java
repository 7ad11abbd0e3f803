package hardpoint.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.api.RoundResult;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObserverTest {
    private static final ScriptedRobot SITTING_DUCK = (self, robot) -> Drive.STILL;

    private static class LoggingGun implements Gun, Observer {
        final List<String> calls = new ArrayList<>();

        @Override
        public double aim(Wave wave) {
            return wave.bearing();
        }

        @Override
        public void onRoundStart(World world) {
            calls.add("start " + world.round());
        }

        @Override
        public void observe(World world) {
            calls.add("turn " + world.time());
        }

        @Override
        public void onRoundEnd(RoundResult result) {
            calls.add("end " + result.round());
        }
    }

    private static Kernel kernel(Gun gun, boolean singleton) {
        PartPlan plan = new PartPlan("gun", "gun", singleton, List.of());
        return new Kernel(
                Plan.of(PartSetPlan.ofGuns(List.of(plan), 2)),
                (id, arguments) -> gun,
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE);
    }

    private static void playTwoRoundsOfTwoTurns(Kernel kernel) {
        for (int round = 0; round < 2; round++) {
            DuelSimulator simulator = new DuelSimulator(kernel, SITTING_DUCK, round);
            simulator.turn();
            simulator.turn();
        }
        kernel.endBattle();
        kernel.endBattle();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGunIsToldOfEachRoundAndTurnOnce(boolean singleton) {
        LoggingGun gun = new LoggingGun();
        playTwoRoundsOfTwoTurns(kernel(gun, singleton));
        assertThat(gun.calls)
                .containsExactly("start 0", "turn 0", "turn 1", "end 0", "start 1", "turn 0", "turn 1", "end 1");
    }

    @Test
    void aFaultAtTheVeryEndIsReportedWithItsTimeAndStackTrace() {
        Kernel kernel = kernel(
                new LoggingGun() {
                    @Override
                    public void onRoundEnd(RoundResult result) {
                        if (result.round() == 1) {
                            throw new IllegalStateException("out of\tbins");
                        }
                    }
                },
                false);
        playTwoRoundsOfTwoTurns(kernel);
        assertThat(kernel.telemetry().faults())
                .singleElement()
                .extracting(Telemetry.Fault::describe)
                .asString()
                .startsWith("gun failed in round 2, turn 1: java.lang.IllegalStateException: out of\tbins")
                .contains("onRoundEnd(ObserverTest.java");
    }
}
