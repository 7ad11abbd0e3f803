package hardpoint.kernel;

import hardpoint.api.Arena;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Part;
import hardpoint.plan.PartPlan;
import hardpoint.plan.RigPlan;
import hardpoint.plan.Supplies;
import hardpoint.plan.Wiring;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the parts of a plan when they are first needed. Rigs that name the same part share its instance. */
final class Armoury {
    final Stopwatch stopwatch = new Stopwatch();
    private final Wiring wiring;
    private final Arena arena;
    private final long seed;
    private final Map<String, Mount.Account> accounts = new LinkedHashMap<>();
    private final Map<PartPlan, Mount<?>> shared = new HashMap<>();
    private final IdentityHashMap<RigPlan, Rig> rigs = new IdentityHashMap<>();

    Armoury(Wiring wiring, Arena arena, long seed) {
        this.wiring = wiring;
        this.arena = arena;
        this.seed = seed;
    }

    Rig rig(RigPlan plan) {
        return rigs.computeIfAbsent(plan, unused -> new Rig(plan, this));
    }

    /** Parts are made anew from here on. Their times and faults are kept. */
    void discardParts() {
        shared.clear();
        rigs.clear();
    }

    Mount<Gun> gun(PartPlan plan, Enemy enemy) {
        return plan.shared()
                ? shared(plan, Gun.class)
                : mount(plan, Gun.class, seed + enemy.name().hashCode());
    }

    List<Telemetry.PartTime> times() {
        return accounts.values().stream()
                .map(account -> new Telemetry.PartTime(account.name, account.nanos, account.benched))
                .toList();
    }

    @SuppressWarnings("unchecked") // A plan is only ever mounted as the one kind of part that it names.
    <T extends Part> Mount<T> shared(PartPlan plan, Class<T> type) {
        return (Mount<T>) shared.computeIfAbsent(plan, unused -> mount(plan, type, seed));
    }

    private <T extends Part> Mount<T> mount(PartPlan plan, Class<T> type, long partSeed) {
        return new Mount<>(
                plan.id(),
                accounts.computeIfAbsent(plan.name(), Mount.Account::new),
                stopwatch,
                () -> type.cast(Supplies.make(wiring, arena, partSeed, plan)));
    }
}
