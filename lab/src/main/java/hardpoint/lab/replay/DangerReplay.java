package hardpoint.lab.replay;

import hardpoint.api.Fate;
import hardpoint.api.Forecaster;
import hardpoint.api.Shot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.kernel.turn.Orders;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.Wiring;
import hardpoint.robot.TurnCodec;

/** Has a movement predict each enemy shot of a recording as it is detected, knowing only what the robot knew then. */
public final class DangerReplay implements Replayer.Watcher {
    /** Hears one prediction. */
    public interface Listener {
        void forecast(Wave wave, Span truth, double chance);
    }

    private final Forecaster movement;
    private final RecordedBullets truth;
    private final Listener listener;

    private DangerReplay(Forecaster movement, Recording recording, Listener listener) {
        this.movement = movement;
        this.listener = listener;
        truth = new RecordedBullets(recording);
    }

    public static void run(Loadout loadout, Wiring wiring, Recording recording, Listener listener) {
        Object movement = loadout.plan()
                .base()
                .movement()
                .map(plan -> ConstructorArguments.make(wiring, recording.arena(), recording.seed(), plan))
                .orElse(null);
        if (!(movement instanceof Forecaster forecaster)) {
            throw new UserError("the loadout's movement predicts no bullets; wave-surfing does");
        }
        Replayer.ofWorld().replay(recording, new DangerReplay(forecaster, recording, listener));
    }

    @Override
    public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
        movement.observe(world);
        for (Shot shot : world.detected()) {
            if (shot.fate() == Fate.FLYING && !recorded.orders().byTactic()) {
                truth.struck(world.round(), shot.wave())
                        .ifPresent(span -> listener.forecast(shot.wave(), span, movement.chance(world, shot, span)));
            }
        }
    }
}
