package hardpoint.lab.replay;

import hardpoint.api.Gun;
import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import hardpoint.robot.TurnCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a loadout's guns over recordings, on the kernel and the generated wiring that a battle uses. */
public final class Replayer {
    /** Sees a replay as it goes. */
    public interface Watcher {
        default void scored(World world, Visit visit, List<String> guns, double[] aims) {}

        /** @param replayed what the kernel ordered this time */
        default void turn(World world, TurnCodec.Turn recorded, Orders replayed) {}
    }

    private final Plan plan;
    private final Supplier<Wiring> wiring;

    public Replayer(Loadout loadout) {
        this(loadout.plan(), new GeneratedWiring(loadout.extensions()).load());
    }

    public Replayer(Plan plan, Supplier<Wiring> wiring) {
        this.plan = plan;
        this.wiring = wiring;
    }

    /** A replayer with no guns, for what the world model alone makes of a battle. */
    public static Replayer ofWorld() {
        return ofGun(Optional.empty());
    }

    /** A replayer whose one gun comes from a factory, once for each enemy. */
    public static Replayer ofGun(Optional<Supplier<Gun>> gun) {
        List<PartPlan> guns = gun.stream()
                .map(unused -> new PartPlan("gun", "gun", false, List.of()))
                .toList();
        return new Replayer(
                Plan.of(PartSetPlan.ofGuns(guns, 0)),
                () -> (id, constructorArguments) -> gun.orElseThrow().get());
    }

    public Telemetry replay(Recording recording, Watcher watcher) {
        List<World> world = new ArrayList<>();
        Kernel kernel = new Kernel(
                plan,
                wiring.get(),
                recording.arena(),
                recording.seed(),
                (visit, guns, aims) -> watcher.scored(world.get(0), visit, guns, aims));
        world.add(kernel.world());
        Watchdog.run(beat -> recording.forEachTurn(turn -> {
            beat.run();
            watcher.turn(kernel.world(), turn, kernel.follow(turn.observation(), turn.orders()));
        }));
        return kernel.telemetry();
    }
}
