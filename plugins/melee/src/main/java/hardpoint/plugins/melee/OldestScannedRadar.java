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
@Id(
        value = "stalest",
        summary =
                "An oldest scanned radar for melee: turns towards the enemy that it has not scanned for " + "longest.")
public final class OldestScannedRadar implements Radar {
    public record Settings(
            @Setting(
                    byDefault = "2",
                    min = 1,
                    max = 8,
                    meaning = "Multiplies the age of the target's scan just before a shot, so that the target is "
                            + "scanned sooner.")
            double focus) {}

    /** A scan older than a full sweep no longer says where the enemy is. */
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
        Enemy oldest = null;
        double most = -1;
        int known = 0;
        for (Enemy enemy : world.enemies()) {
            int age = world.time() - enemy.last().time();
            double weightedAge = enemy == aimedAt ? settings.focus() * age : age;
            if (!enemy.sentry() && age <= LOST_TURNS) {
                known++;
                oldest = weightedAge > most ? enemy : oldest;
                most = Math.max(most, weightedAge);
            }
        }
        if (oldest != null && known >= world.others()) {
            sweep = Angles.relative(world.me().bearingTo(oldest.last()) - world.radarHeading()) < 0 ? -1 : 1;
        }
        return sweep * Math.PI;
    }
}
