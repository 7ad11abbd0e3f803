package hardpoint.plugins.basics;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Id;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.util.Optional;
import org.pf4j.Extension;

@Extension
@Id(value = "ram-finish", summary = "Rams a disabled enemy, since a kill by ramming pays a larger bonus.")
public final class RamFinish implements Tactic {
    /** Enough to pay for the ram, and for the inactivity drain on the way. */
    private static final double LEAST_ENERGY = 5;

    private final EventLog log;
    private boolean ramming;

    @Inject
    public RamFinish(EventLog log) {
        this.log = log;
    }

    @Override
    public void onRoundStart(World world) {
        ramming = false;
    }

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot me = world.me();
        Optional<Snapshot> disabled = world.target()
                .map(Enemy::last)
                .filter(enemy -> enemy.energy() == 0
                        && world.others() == 1
                        && world.incoming().isEmpty()
                        && me.energy() > LEAST_ENERGY);
        if (disabled.isPresent() && !ramming) {
            log.mark(
                    "started ramming: the enemy is disabled, {} pixels away, and has no bullet in the air",
                    Math.round(me.distanceTo(disabled.get())));
        } else if (disabled.isEmpty() && ramming) {
            markStop(world);
        }
        ramming = disabled.isPresent();
        return disabled.map(enemy -> new Takeover(approach(me, enemy), me.bearingTo(enemy), 0));
    }

    private void markStop(World world) {
        if (world.others() == 0) {
            log.mark("stopped ramming: no enemy is left");
        } else if (world.me().energy() <= LEAST_ENERGY) {
            log.mark("stopped ramming: our energy is down to {}", world.me().energy());
        } else {
            log.mark("stopped ramming: the enemy has energy again");
        }
    }

    private static Drive approach(Snapshot me, Snapshot enemy) {
        Drive drive = Drive.along(me.body(), me.bearingTo(enemy), me.distanceTo(enemy));
        return Math.abs(drive.turn()) > 0.5 ? new Drive(drive.turn(), 0) : drive;
    }
}
