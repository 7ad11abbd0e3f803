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
@Id(
        value = "ranged",
        summary = "Fire power for melee: lower at long range, with few enemies left and with little energy.")
public final class RangedPower implements FirePower {
    public record Settings(
            @Setting(
                    byDefault = "290",
                    min = 50,
                    max = 1000,
                    meaning = "The pixels up to which the power is 3, given six enemies or more and enough energy.")
            double range,

            @Setting(
                    byDefault = "1.4",
                    min = 0.3,
                    max = 4,
                    meaning = "The exponent by which power falls with distance.")
            double falloff,

            @Setting(
                    byDefault = "0.07",
                    min = 0.01,
                    max = 1,
                    meaning = "The largest share of our energy to put into one shot at the distance `range`.")
            double stake) {}

    /** With fewer enemies the range shrinks: the last survivors dodge best, and a miss hits no one else. */
    private static final int MANY_ENEMIES = 6;

    private static final double RANGE_LOST_PER_DEATH = 0.05;

    private final Settings settings;

    @Inject
    public RangedPower(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double power(World world, Enemy target) {
        double range = settings.range() * (1 - RANGE_LOST_PER_DEATH * Math.max(0, MANY_ENEMIES - world.others()));
        double nearness = Math.pow(range / world.me().distanceTo(target.last()), settings.falloff());
        double wanted = nearness
                * Math.min(Physics.MAX_POWER, settings.stake() * world.me().energy());
        return PowerLimits.sparing(Math.min(Physics.MAX_POWER, wanted), world.me(), target.last());
    }
}
