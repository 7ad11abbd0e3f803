package hardpoint.plugins.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Lineup;
import hardpoint.api.Part;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plugins.dangermodels.KnnDangerModel;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeleePartsTest {
    private static final PartPlan PART = new PartPlan("part", "part", true, List.of());

    private static Kernel kernel(PartSetPlan partSet, Part part) {
        return new Kernel(
                Plan.of(partSet), (id, constructorArguments) -> part, Arena.STANDARD, 0, VirtualBulletListener.NONE);
    }

    private static Event scan(String name, double x, double y) {
        return new Event.Scan(name, new Body(x, y, 0, 0), 100, false);
    }

    private static Orders turn(Kernel kernel, int time, Body me, int others, Event... events) {
        return kernel.turn(new Observation(0, time, me, 100, 0, 0, 0, others, List.of(events)));
    }

    private static MinimumRisk minimumRisk() {
        Lineup<DangerModel> models =
                Defaults.lineup(() -> new KnnDangerModel(Defaults.of(KnnDangerModel.Settings.class)));
        return new MinimumRisk(
                Defaults.of(MinimumRisk.Settings.class, Map.of("models", models)), new SplittableRandom(1));
    }

    @Test
    void theRadarTurnsBackToTheOldestScanOnceAllEnemiesAreKnown() {
        Kernel kernel = kernel(
                new PartSetPlan(
                        List.of(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(PART),
                        Optional.empty(),
                        List.of(),
                        0),
                new OldestScannedRadar(Defaults.of(OldestScannedRadar.Settings.class)));
        Body me = new Body(400, 100, 0, 0);

        assertThat(turn(kernel, 0, me, 2, scan("left", 200, 300)).radarTurn()).isPositive();
        assertThat(turn(kernel, 1, me, 2, scan("right", 600, 300)).radarTurn()).isNegative();
        assertThat(turn(kernel, 2, me, 2, scan("left", 200, 300)).radarTurn()).isPositive();
    }

    @Test
    void theGunPrefersTwoEnemiesInALineToANearerOneAlone() {
        Kernel kernel =
                kernel(PartSetPlan.ofGuns(List.of(PART), 2), new MeleeGun(Defaults.of(MeleeGun.Settings.class)));

        Orders orders = turn(
                kernel,
                0,
                new Body(400, 100, 0, 0),
                3,
                scan("alone", 350, 300),
                scan("front", 460, 400),
                scan("back", 480, 500));

        assertThat(orders.gunTurn()).isCloseTo(Math.atan(0.2), within(0.01));
    }

    @Test
    void theGunLearnsAPath() {
        Kernel kernel =
                kernel(PartSetPlan.ofGuns(List.of(PART), 2), new MeleeGun(Defaults.of(MeleeGun.Settings.class)));
        DuelSimulator simulator = new DuelSimulator(kernel, Mover.orbiting(), 0);
        IntStream.range(0, 2000).forEach(turn -> simulator.turn());

        Telemetry.GunRow row = kernel.telemetry().guns().get(0);
        assertThat(row.hits() / (double) row.shots()).isGreaterThan(0.8);
    }

    @Test
    void theMovementLeavesACrowdForTheEmptySide() {
        Kernel kernel = kernel(PartSetPlan.ofMovement(PART), minimumRisk());
        Body me = new Body(350, 300, 0, 0);
        for (int time = 0; time < 100; time++) {
            me = me.next(
                    turn(kernel, time, me, 3, scan("a", 200, 150), scan("b", 150, 300), scan("c", 200, 450))
                            .drive(),
                    Arena.STANDARD);
        }

        assertThat(me.x()).isGreaterThan(600);
    }

    @Test
    void theMovementLearnsToDodgeTheShotsThatItDetects() {
        assertThat(Range.hitRateAgainst(minimumRisk(), Gunner.HEAD_ON)).isLessThan(0.03);
    }
}
