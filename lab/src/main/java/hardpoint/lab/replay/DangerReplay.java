package hardpoint.lab.replay;

import hardpoint.api.Forecaster;
import hardpoint.api.Shot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Wiring;
import hardpoint.robot.TurnCodec;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Has a movement predict each enemy shot of a recording as it is detected, knowing only what the robot knew then. */
public final class DangerReplay {
    /** Hears one prediction. */
    public interface Listener {
        /** @param chance the probability that the movement gave to the true guess factors */
        void predicted(Wave wave, Span truth, double chance);
    }

    private DangerReplay() {}

    /** Whether a table's movement predicts bullets. */
    public static boolean suits(LoadoutTable table, Catalog catalog) {
        return table.parts()
                .movement()
                .filter(movement -> Forecaster.class.isAssignableFrom(
                        catalog.get(movement.id()).type()))
                .isPresent();
    }

    /** The table must {@link #suits suit}. Its movement starts with what the table remembers. */
    public static void run(LoadoutTable table, Wiring wiring, Recording recording, Listener listener) {
        PartPlan movement = table.parts().movement().orElseThrow();
        Map<String, Forecaster> forecasters = new HashMap<>();
        RecordedBullets bullets = new RecordedBullets(recording);
        Replayer.ofParts(PartSetPlan.ofMovement(movement), noting(forecasters, wiring), table.memory())
                .replay(recording, new Replayer.Watcher() {
                    @Override
                    public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
                        for (Shot shot : RecordedBullets.toDodge(world, recorded.orders())) {
                            bullets.struck(world.round(), shot.wave()).ifPresent(truth -> predict(world, shot, truth));
                        }
                    }

                    private void predict(World world, Shot shot, Span truth) {
                        Forecaster forecaster = Objects.requireNonNull(forecasters.get(movement.name()));
                        double chance = PartCalls.ask(
                                movement.name(),
                                world.round(),
                                world.time(),
                                () -> forecaster.chance(world, shot, truth));
                        listener.predicted(shot.wave(), truth, chance);
                    }
                });
    }

    /** A wiring that also notes, by name, each part that predicts bullets. */
    static Wiring noting(Map<String, Forecaster> forecasters, Wiring wiring) {
        return (id, arguments) -> {
            Object part = wiring.create(id, arguments);
            if (part instanceof Forecaster forecaster) {
                forecasters.put(arguments.name(), forecaster);
            }
            return part;
        };
    }
}
