package hardpoint.lab.replay;

import hardpoint.api.Forecaster;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Wiring;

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
        EnemyShots shots = new EnemyShots(recording, (forecaster, world, shot, heading) -> {
            Wave wave = shot.wave();
            Span truth = Span.around(wave.guessFactorOf(heading), wave.halfWidthAt(wave.distance()));
            listener.predicted(wave, truth, Replayer.finite(forecaster.chance(world, shot, truth)));
        });
        new Replayer(table.planOf(PartSetPlan.ofMovement(movement)), shots.asking(movement.name()::equals, wiring))
                .replay(recording, shots);
    }
}
