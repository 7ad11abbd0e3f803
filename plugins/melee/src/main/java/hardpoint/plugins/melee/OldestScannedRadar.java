package hardpoint.plugins.melee;

import hardpoint.api.Angles;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Radar;
import hardpoint.api.Setting;
import hardpoint.api.World;
import jakarta.inject.Inject;
import org.pf4j.Extension;

@Extension
@Id(value = "stalest", summary = "Turns towards the enemy that it has not seen for longest.")
public final class OldestScannedRadar implements Radar {
    public record Settings(
            @Setting(
                    byDefault = "2",
                    min = 1,
                    max = 8,
                    meaning = "How much staler the target seems just before a shot.")
            double focus) {}

    /** After a full sweep's time, an enemy is no longer where it was seen. */
    private static final int LOST_TURNS = 10;

    private static final int AIMING_TURNS = 4;

    private final Settings settings;
    private double sweep = 1;

    @Inject
    public OldestScannedRadar(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double turn(World world) {
        Enemy aimedAt = world.arena().turnsToCool(world.gunHeat()) <= AIMING_TURNS
                ? world.target().orElse(null)
                : null;
        Enemy stalest = null;
        double most = -1;
        int known = 0;
        for (Enemy enemy : world.enemies()) {
            int age = world.time() - enemy.last().time();
            double staleness = enemy == aimedAt ? settings.focus() * age : age;
            if (!enemy.sentry() && age <= LOST_TURNS) {
                known++;
                stalest = staleness > most ? enemy : stalest;
                most = Math.max(most, staleness);
            }
        }
        if (stalest != null && known >= world.others()) {
            sweep = Angles.relative(world.me().bearingTo(stalest.last()) - world.radarHeading()) < 0 ? -1 : 1;
        }
        return sweep * Math.PI;
    }
}
