package hardpoint.testkit;

import hardpoint.api.Arena;
import hardpoint.api.FirePower;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.Radar;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.TargetChoice;
import hardpoint.api.World;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a kernel from part instances, giving each the jobs of the interfaces that it implements. */
final class TestKernel {
    private TestKernel() {}

    static Kernel of(List<? extends Part> parts, Arena arena) {
        Map<PartPlan, Part> instances = new LinkedHashMap<>();
        Map<String, Part> byName = new HashMap<>();
        for (Part part : parts) {
            String name = "part " + (instances.size() + 1);
            instances.put(new PartPlan(name, name, true, List.of()), hasJob(part) ? part : watching(part));
        }
        instances.forEach((plan, part) -> byName.put(plan.id(), part));
        List<PartPlan> guns = all(instances, Gun.class);
        PartSetPlan partSet = new PartSetPlan(
                guns,
                only(instances, Movement.class),
                only(instances, FirePower.class),
                only(instances, Radar.class),
                only(instances, TargetChoice.class),
                all(instances, Tactic.class),
                guns.isEmpty() ? 0 : ScriptedRobot.DEFAULT_POWER);
        return new Kernel(
                Plan.of(partSet),
                (id, arguments) -> Objects.requireNonNull(byName.get(id)),
                arena,
                0,
                VirtualBulletListener.NONE);
    }

    private static boolean hasJob(Part part) {
        return Stream.of(Gun.class, Movement.class, FirePower.class, Radar.class, TargetChoice.class, Tactic.class)
                .anyMatch(job -> job.isInstance(part));
    }

    private static Part watching(Part part) {
        if (part instanceof Observer observer) {
            return new IdleTactic(observer);
        }
        throw new IllegalArgumentException(part.getClass().getName()
                + " is no gun, movement, fire power, radar, target choice, tactic or observer");
    }

    private static List<PartPlan> all(Map<PartPlan, Part> instances, Class<?> job) {
        return instances.keySet().stream()
                .filter(plan -> job.isInstance(instances.get(plan)))
                .toList();
    }

    private static Optional<PartPlan> only(Map<PartPlan, Part> instances, Class<?> job) {
        List<PartPlan> plans = all(instances, job);
        if (plans.size() > 1) {
            throw new IllegalArgumentException("a robot has one " + job.getSimpleName() + ", not " + plans.size());
        }
        return plans.stream().findFirst();
    }

    /** Gives a plain observer a place in the plan. */
    private static final class IdleTactic extends ForwardingObserver implements Tactic {
        IdleTactic(Observer observer) {
            super(observer);
        }

        @Override
        public Optional<Takeover> act(World world) {
            return Optional.empty();
        }
    }
}
