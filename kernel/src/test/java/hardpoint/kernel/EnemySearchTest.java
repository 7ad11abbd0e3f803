package hardpoint.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Physics;
import hardpoint.api.Wave;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.DuelSimulator;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnemySearchTest {
    private static final ScriptedRobot SITTING_DUCK = (self, robot) -> Drive.STILL;
    private static final PartPlan GUN = new PartPlan("gun", "gun", false, List.of());
    private static final PartPlan STILL = new PartPlan("still", "still", false, List.of());

    private static Kernel kernel(double width, double height, boolean moves, double power) {
        PartSetPlan parts = new PartSetPlan(
                List.of(GUN),
                Optional.of(STILL).filter(part -> moves),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                power);
        return new Kernel(
                Plan.of(parts),
                (id, arguments) -> id.equals("gun") ? (Gun) Wave::bearing : (Movement) world -> Drive.STILL,
                new Arena(width, height, 0.1, 1),
                0,
                VirtualBulletListener.NONE);
    }

    private static List<Orders> fromOppositeCorners(Kernel kernel, int turns) {
        Arena arena = kernel.world().arena();
        DuelSimulator simulator = DuelSimulator.fullRound(
                kernel,
                SITTING_DUCK,
                0,
                new Body(36, 36, 0, 0),
                new Body(arena.width() - 36, arena.height() - 36, 0, 0));
        return Stream.generate(simulator::turn).limit(turns).toList();
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000", "1200, 1200", "1690, 1690", "2000, 2000", "3390, 3390", "5000, 400", "5000, 5000"})
    void aStillEnemyIsFoundAndKilledBeforeTheDrainStarts(double width, double height) {
        Kernel kernel = kernel(width, height, true, 2);
        RandomGenerator random = new SplittableRandom(1);
        for (int round = 0; round < 40; round++) {
            Body start = new Body(random.nextDouble(100, width - 100), random.nextDouble(100, height - 100), round, 0);
            Body corner = new Body(round % 2 == 0 ? 18 : width - 18, round % 4 < 2 ? 18 : height - 18, 0, 0);
            DuelSimulator simulator = DuelSimulator.fullRound(kernel, SITTING_DUCK, round, start, corner);
            double damage = 0;
            for (int turn = 0; turn < 4000 && simulator.observation().others() > 0; turn++) {
                simulator.turn();
                for (Event event : simulator.observation().events()) {
                    if (event instanceof Event.BulletHit hit) {
                        damage += Physics.damage(hit.bullet().power());
                    } else if (event instanceof Event.Scan scan) {
                        assertThat(scan.energy() + damage).as("round %d", round).isCloseTo(100, within(1e-9));
                    }
                }
            }
            assertThat(damage).as("round %d", round).isGreaterThanOrEqualTo(100);
        }
    }

    @ParameterizedTest
    @CsvSource({"800, 600", "850, 850"})
    void theMovementDecidesWhileTheEnemyIsInSight(double width, double height) {
        assertThat(fromOppositeCorners(kernel(width, height, true, 0.1), 600))
                .allMatch(orders -> !orders.byTactic() && orders.drive().equals(Drive.STILL));
    }

    @Test
    void aTargetingChallengeStandsStill() {
        assertThat(fromOppositeCorners(kernel(5000, 5000, false, 3), 600))
                .allMatch(orders -> orders.drive().equals(Drive.STILL));
    }

    @Test
    void aMovementChallengeSearchesButNeverFires() {
        assertThat(fromOppositeCorners(kernel(5000, 5000, true, 0), 600))
                .allMatch(orders -> orders.fire() == 0)
                .anyMatch(Orders::byTactic);
    }

    @Test
    void inAMeleeATargetThatIsOutOfRangeGivesWayToAFartherOneInSight() {
        Kernel kernel = kernel(5000, 5000, true, 2);
        for (int time = 0; time < 20; time++) {
            Event scan = time == 0
                    ? new Event.Scan("gone", new Body(500, 600, 0, 0), 100, false)
                    : new Event.Scan("here", new Body(500, 1300, 0, 0), 100, false);
            kernel.turn(new Observation(0, time, new Body(500, 500, 0, 0), 100, 0, 3, 0, 2, List.of(scan)));
        }
        assertThat(kernel.world().target().orElseThrow().name()).isEqualTo("here");
    }
}
