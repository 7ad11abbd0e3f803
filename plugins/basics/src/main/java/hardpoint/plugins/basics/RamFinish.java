package hardpoint.plugins.basics;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.Takeover;
import hardpoint.api.World;
import java.util.Optional;
import org.pf4j.Extension;

@Extension
@Id(value = "ram-finish", summary = "Rams a disabled enemy, since a kill by ramming pays a larger bonus.")
public final class RamFinish implements Tactic {
    /** Enough to pay for the ram, and for the inactivity drain on the way. */
    private static final double LEAST_ENERGY = 5;

    @Override
    public Optional<Takeover> act(World world) {
        Snapshot me = world.me();
        return world.target()
                .map(Enemy::last)
                .filter(enemy -> enemy.energy() == 0
                        && world.others() == 1
                        && world.incoming().isEmpty()
                        && me.energy() > LEAST_ENERGY)
                .map(enemy -> new Takeover(approach(me, enemy), me.bearingTo(enemy), 0));
    }

    private static Drive approach(Snapshot me, Snapshot enemy) {
        Drive drive = Drive.along(me.body(), me.bearingTo(enemy), me.distanceTo(enemy));
        return Math.abs(drive.turn()) > 0.5 ? new Drive(drive.turn(), 0) : drive;
    }
}
