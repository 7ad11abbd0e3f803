package hardpoint.plugins.power;

import hardpoint.api.Enemy;
import hardpoint.api.FirePower;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Setting;
import hardpoint.api.World;
import hardpoint.toolkit.PowerLimits;
import jakarta.inject.Inject;
import org.pf4j.Extension;

@Extension
@Id(value = "ranged", summary = "Fires less hard with distance, as the crowd thins and as its energy runs low.")
public final class RangedPower implements FirePower {
    public record Settings(
            @Setting(
                    byDefault = "290",
                    min = 50,
                    max = 1000,
                    meaning = "Within this distance it fires power 3 into a full crowd.")
            double range,

            @Setting(
                    byDefault = "1.4",
                    min = 0.3,
                    max = 4,
                    meaning = "The power of distance by which shots weaken beyond it.")
            double falloff,

            @Setting(
                    byDefault = "0.07",
                    min = 0.01,
                    max = 1,
                    meaning = "The most of its energy to put in a shot at that distance.")
            double stake) {}

    /** The last survivors are the best dodgers, and a miss finds no one else. */
    private static final int FULL_CROWD = 6;

    private static final double THINNING = 0.05;

    private final Settings settings;

    @Inject
    public RangedPower(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double power(World world, Enemy target) {
        double range = settings.range() * (1 - THINNING * Math.max(0, FULL_CROWD - world.others()));
        double nearness = Math.pow(range / world.me().distanceTo(target.last()), settings.falloff());
        double wish = nearness
                * Math.min(Physics.MAX_POWER, settings.stake() * world.me().energy());
        return PowerLimits.sparing(Math.min(Physics.MAX_POWER, wish), world.me(), target.last());
    }
}
