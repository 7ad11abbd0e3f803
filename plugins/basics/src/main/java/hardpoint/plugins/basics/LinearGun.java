package hardpoint.plugins.basics;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Wave;
import hardpoint.toolkit.Intercept;
import org.pf4j.Extension;

@Extension
@Id(value = "linear", summary = "Linear targeting: aims where the enemy will be if it keeps its heading and velocity.")
public final class LinearGun implements Gun {
    @Override
    public double aim(Wave wave) {
        return Intercept.steady(wave, 0);
    }
}
