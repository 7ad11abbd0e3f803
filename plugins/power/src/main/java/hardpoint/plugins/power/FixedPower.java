package hardpoint.plugins.power;

import hardpoint.api.Enemy;
import hardpoint.api.FirePower;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.World;
import jakarta.inject.Inject;
import org.pf4j.Extension;

@Extension
@Id(value = "fixed", summary = "Always fires the same power.")
public final class FixedPower implements FirePower {
    public record Settings(
            @Setting(byDefault = "2.0", min = 0, max = 3, meaning = "The power of every shot. 0 never fires.")
            double power) {}

    private final Settings settings;

    @Inject
    public FixedPower(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double power(World world, Enemy target) {
        return settings.power();
    }
}
