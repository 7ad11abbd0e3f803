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
@Id(value = "thrifty", summary = "Fires hard up close, lightly when low on energy, and no more than a kill needs.")
public final class ThriftyPower implements FirePower {
    public record Settings(
            @Setting(byDefault = "2.0", min = 0.1, max = 3, meaning = "The power at long range.")
            double power,

            @Setting(
                    byDefault = "200",
                    min = 0,
                    max = 1000,
                    meaning = "Within this distance, in pixels, the power is 3.")
            double closeRange,

            @Setting(
                    byDefault = "0.1",
                    min = 0.01,
                    max = 1,
                    meaning = "The largest share of our energy to put into one shot at long range.")
            double stake) {}

    private final Settings settings;

    @Inject
    public ThriftyPower(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double power(World world, Enemy target) {
        double energy = world.me().energy();
        double power = world.me().distanceTo(target.last()) < settings.closeRange()
                ? Physics.MAX_POWER
                : Math.min(settings.power(), settings.stake() * energy);
        return PowerLimits.sparing(power, world.me(), target.last());
    }
}
