package hardpoint.lab.replay;

import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.PartFailure;
import hardpoint.lab.recording.Recording;
import hardpoint.memory.MemorySource;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import hardpoint.recording.RecordingFile;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.StuckCodeFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs parts over recordings, on the kernel and the generated wiring that a battle uses. Unless it is
 * {@link #ofAllParts}, a replay ends with a {@link PartFailure} as soon as a part fails.
 */
public final class Replayer {
    /** Sees a replay as it goes. */
    public interface Watcher {
        default void begin(World world) {}

        /** A gun wave left with a bullet. */
        default void fired() {}

        default void scored(World world, Visit visit, List<String> guns, double[] aims) {}

        /** @param replayed what the kernel ordered this time */
        default void turn(World world, TurnCodec.Turn recorded, Orders replayed) {}
    }

    private final Plan plan;
    private final Supplier<Wiring> wiring;
    private final MemorySource memory;

    /** Null if only the guns decide. */
    private final @Nullable Consumer<Kernel> afterAllDecided;

    /** Runs all the guns of a loadout, which the kernel takes from the table for each recording's opponent. */
    public Replayer(Loadout loadout) {
        this(LoadoutTable.gunsOf(loadout.plan()), new PluginLoader(loadout)::newBattle, MemorySource.NONE, null);
    }

    /** Shows every turn of one battle to all the parts of a plan. */
    public Replayer(Plan plan, Wiring wiring) {
        this(plan, () -> wiring, MemorySource.NONE, null);
    }

    Replayer(Plan plan, Supplier<Wiring> wiring, MemorySource memory, @Nullable Consumer<Kernel> afterAllDecided) {
        this.plan = plan;
        this.wiring = wiring;
        this.memory = memory;
        this.afterAllDecided = afterAllDecided;
    }

    /** Has every part decide each turn, though the robot does what was recorded. As in a battle, parts may fail. */
    public static Replayer ofAllParts(Loadout loadout, Consumer<Kernel> afterEachTurn) {
        return new Replayer(loadout.plan(), new PluginLoader(loadout)::newBattle, MemorySource.NONE, afterEachTurn);
    }

    public Telemetry replay(Recording recording, Watcher watcher) {
        return replay(recording, watcher, Kernel::telemetry);
    }

    /** @param result what to take from the kernel after the battle; it may call the parts */
    <T> T replay(Recording recording, Watcher watcher, Function<Kernel, T> result) {
        List<World> world = new ArrayList<>();
        VirtualBulletListener listener = new VirtualBulletListener() {
            @Override
            public void scored(Visit visit, List<String> guns, double[] aims) {
                watcher.scored(world.get(0), visit, guns, aims);
            }

            @Override
            public void fired() {
                watcher.fired();
            }
        };
        RecordingFile battle = recording.content();
        Kernel kernel = new Kernel(plan, wiring.get(), battle.arena(), battle.seed(), listener, memory);
        world.add(kernel.world());
        watcher.begin(kernel.world());
        return Watchdog.call(progress -> {
            recording.forEachTurn(turn -> {
                progress.run();
                Orders replayed = checked(kernel, () -> take(kernel, turn));
                watcher.turn(kernel.world(), turn, replayed);
            });
            return checked(kernel, () -> {
                kernel.endBattle();
                return result.apply(kernel);
            });
        });
    }

    /** Refuses an impossible answer of a part that the lab asks without the kernel. */
    static double finite(double answer) {
        if (!Double.isFinite(answer)) {
            throw new IllegalStateException("it answered " + answer);
        }
        return answer;
    }

    private Orders take(Kernel kernel, TurnCodec.Turn turn) {
        if (afterAllDecided == null) {
            return kernel.follow(turn.observation(), turn.orders());
        }
        Orders wanted = kernel.relive(turn.observation(), turn.orders());
        afterAllDecided.accept(kernel);
        return wanted;
    }

    private <T> T checked(Kernel kernel, Supplier<T> step) {
        T result;
        try {
            result = step.get();
        } catch (Error fault) {
            // The kernel lets most errors pass, since the engine ends a round with one.
            String place = StuckCodeFinder.in(List.of(fault.getStackTrace())).orElseThrow(() -> fault);
            throw new PartFailure(place, kernel.world().round(), kernel.world().time(), fault);
        }
        if (afterAllDecided == null && !kernel.faults().isEmpty()) {
            Telemetry.Fault fault = kernel.faults().get(0);
            throw new PartFailure(fault.part(), fault.round(), fault.turn(), fault.stackTrace());
        }
        return result;
    }
}
