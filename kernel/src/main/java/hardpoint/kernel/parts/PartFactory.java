package hardpoint.kernel.parts;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.MemberStats;
import hardpoint.api.Part;
import hardpoint.api.RoundResult;
import hardpoint.api.World;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.turn.Tracer;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the parts of a plan when they are first needed. Part sets that name the same part share it. */
public final class PartFactory {
    private final PartTimer timer;
    private final Tracer tracer;
    private final Wiring wiring;
    private final Arena arena;
    private final long seed;
    private final FaultLog faultLog;
    private final List<GuardedPart<?>> made = new ArrayList<>();
    private final Map<String, GuardedPart.PartStatus> statuses = new LinkedHashMap<>();
    private final Map<PartPlan, GuardedPart<?>> shared = new HashMap<>();
    private final IdentityHashMap<PartSetPlan, ActiveParts> partSets = new IdentityHashMap<>();

    public PartFactory(Wiring wiring, World world, long seed, PartTimer timer, Tracer tracer) {
        this.tracer = tracer;
        this.timer = timer;
        this.wiring = wiring;
        arena = world.arena();
        faultLog = new FaultLog(world, tracer);
        this.seed = seed;
    }

    public Tracer tracer() {
        return tracer;
    }

    ActiveParts partSet(PartSetPlan plan) {
        return partSets.computeIfAbsent(plan, unused -> new ActiveParts(plan, this));
    }

    /** Parts are made anew from here on. Their times and faults are kept. */
    public void discardParts() {
        made.clear();
        shared.clear();
        partSets.clear();
    }

    public GuardedPart<Gun> gun(PartPlan plan, Enemy enemy) {
        return plan.shared()
                ? shared(plan, Gun.class)
                : guarded(plan, Gun.class, seed + enemy.name().hashCode());
    }

    /** Tells each part that saw this round how it ended. */
    public void endRound(RoundResult result) {
        made.forEach(part -> part.endRound(result));
    }

    public List<Telemetry.Fault> faults() {
        return faultLog.faults();
    }

    public List<Telemetry.PartTime> times() {
        return statuses.values().stream()
                .map(status -> new Telemetry.PartTime(status.name, status.nanos, status.failed))
                .toList();
    }

    public List<MemberStats> members() {
        return made.stream().flatMap(part -> part.members().stream()).toList();
    }

    @SuppressWarnings("unchecked") // A plan is only ever made as the one kind of part that it names.
    <T extends Part> GuardedPart<T> shared(PartPlan plan, Class<T> type) {
        return (GuardedPart<T>) shared.computeIfAbsent(plan, unused -> guarded(plan, type, seed));
    }

    private <T extends Part> GuardedPart<T> guarded(PartPlan plan, Class<T> type, long partSeed) {
        GuardedPart<T> part = new GuardedPart<>(
                plan,
                statuses.computeIfAbsent(plan.name(), GuardedPart.PartStatus::new),
                timer,
                faultLog,
                () -> type.cast(ConstructorArguments.make(wiring, arena, partSeed, plan, tracer::logOf)));
        made.add(part);
        return part;
    }
}
