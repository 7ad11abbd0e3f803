package hardpoint.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Gun;
import hardpoint.api.Part;
import hardpoint.api.Span;
import hardpoint.api.TargetChoice;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeleeTest {
    private static final Body ME = new Body(400, 100, 0, 0);

    private static PartPlan part(String name) {
        return new PartPlan(name, name, false, List.of());
    }

    private static Event.Scan standing(String name, double x, boolean sentry) {
        return new Event.Scan(name, new Body(x, 300, 0, 0), 100, sentry);
    }

    @Test
    void theMeleeRigChoosesAmongAllButSentriesAndTheDuelRigTakesOverHavingLearned() {
        List<Visit> learned = new ArrayList<>();
        Set<String> offered = new TreeSet<>();
        Map<String, Part> parts = Map.of(
                "duel",
                        new Gun() {
                            @Override
                            public double aim(Wave wave) {
                                return wave.bearing();
                            }

                            @Override
                            public void learn(Visit visit) {
                                learned.add(visit);
                            }
                        },
                "melee", (Gun) Wave::bearing,
                "farthest",
                        (TargetChoice) (world, candidates) -> {
                            candidates.forEach(enemy -> offered.add(enemy.name()));
                            return Collections.max(
                                    candidates,
                                    Comparator.comparingDouble(
                                            enemy -> world.me().distanceTo(enemy.last())));
                        });
        PartSetPlan melee = new PartSetPlan(
                List.of(part("melee")),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(part("farthest")),
                List.of(),
                3);
        Plan plan =
                new Plan(PartSetPlan.ofGuns(List.of(part("duel")), 1), Optional.of(melee), Map.of(), List.of(), false);
        Kernel kernel = new Kernel(
                plan, (id, constructorArguments) -> parts.get(id), Arena.STANDARD, 0, VirtualBulletListener.NONE);

        for (int time = 0; time < 60; time++) {
            List<Event> scans =
                    List.of(standing("near", 450, false), standing("far", 700, false), standing("sentry", 400, true));
            assertThat(kernel.turn(new Observation(0, time, ME, 100, 0, 3, 0, 2, scans))
                            .nextPower())
                    .isEqualTo(3);
        }
        assertThat(kernel.world().target().orElseThrow().name()).isEqualTo("far");
        assertThat(offered).containsExactly("far", "near");

        Orders last = kernel.turn(new Observation(
                0, 60, ME, 100, 0, 3, 0, 1, List.of(new Event.Death("far"), standing("near", 450, false))));
        assertThat(last.nextPower()).isEqualTo(1);
        assertThat(kernel.world().target().orElseThrow().name()).isEqualTo("near");
        assertThat(learned).anyMatch(visit -> visit.wave().target().x() == 450);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 8})
    void wavesCoverTheSameAnglesWhenScansAreTurnsApart(int gap) {
        Map<Integer, Span> everyTurn = covered(1);
        Map<Integer, Span> sparse = covered(gap);

        assertThat(sparse).hasSizeGreaterThan(4).allSatisfy((fireTime, span) -> {
            assertThat(span.low()).isCloseTo(everyTurn.get(fireTime).low(), within(1e-9));
            assertThat(span.high()).isCloseTo(everyTurn.get(fireTime).high(), within(1e-9));
        });
    }

    /** Absolute angles by fire time, against an enemy that drives straight. */
    private static Map<Integer, Span> covered(int gap) {
        Map<Integer, Span> covered = new HashMap<>();
        Gun gun = new Gun() {
            @Override
            public double aim(Wave wave) {
                return wave.bearing();
            }

            @Override
            public void learn(Visit visit) {
                Wave wave = visit.wave();
                covered.put(
                        wave.fireTime(),
                        Span.between(
                                wave.bearingAt(visit.covered().low()),
                                wave.bearingAt(visit.covered().high())));
            }
        };
        Kernel kernel = new Kernel(
                Plan.of(PartSetPlan.ofGuns(List.of(part("gun")), 2)),
                (id, constructorArguments) -> gun,
                Arena.STANDARD,
                0,
                VirtualBulletListener.NONE);
        for (int time = 0; time <= 80; time++) {
            Event.Scan scan = new Event.Scan("runner", new Body(60 + 8 * time, 400, Math.PI / 2, 8), 100, false);
            kernel.turn(new Observation(0, time, ME, 100, 0, 3, 0, 2, time % gap == 0 ? List.of(scan) : List.of()));
        }
        return covered;
    }
}
