package hardpoint.plan;

import hardpoint.api.Arena;
import hardpoint.api.EventLog;
import hardpoint.api.Lineup;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.pf4j.ExtensionPoint;

/** What one part's constructor can be given. Generated code reads the settings from it in order. */
public final class ConstructorArguments {
    private final Wiring wiring;
    private final Arena arena;
    private final Function<String, EventLog> logs;
    private final String name;
    private final SplittableRandom seeds;
    private final Iterator<SettingValue> settings;

    private ConstructorArguments(
            Wiring wiring, Arena arena, long seed, PartPlan plan, Function<String, EventLog> logs) {
        this.logs = logs;
        this.wiring = wiring;
        this.arena = arena;
        name = plan.name();
        // A part's stream follows from its name, so it is the same whichever other parts are made.
        seeds = new SplittableRandom(31 * seed + plan.name().hashCode());
        settings = plan.settings().iterator();
    }

    public static Object make(Wiring wiring, Arena arena, long seed, PartPlan plan) {
        return make(wiring, arena, seed, plan, part -> EventLog.OFF);
    }

    /** @param logs gives the log for a part's name */
    public static Object make(Wiring wiring, Arena arena, long seed, PartPlan plan, Function<String, EventLog> logs) {
        return wiring.create(plan.id(), new ConstructorArguments(wiring, arena, seed, plan, logs));
    }

    /** What the loadout calls the part. */
    public String name() {
        return name;
    }

    public Arena arena() {
        return arena;
    }

    public EventLog eventLog() {
        return logs.apply(name);
    }

    public RandomGenerator random() {
        return seeds.split();
    }

    public double number() {
        return numbers().get(0);
    }

    public int whole() {
        return (int) number();
    }

    public boolean flag() {
        return number() != 0;
    }

    public List<Double> numbers() {
        return settings.next().numbers();
    }

    public Lineup<ExtensionPoint> lineup() {
        List<PartPlan> parts = settings.next().parts();
        return new Lineup<>() {
            @Override
            public List<String> names() {
                return parts.stream().map(PartPlan::name).toList();
            }

            @Override
            public List<ExtensionPoint> create() {
                return parts.stream()
                        .map(part -> (ExtensionPoint) make(wiring, arena, seeds.nextLong(), part, logs))
                        .toList();
            }
        };
    }
}
