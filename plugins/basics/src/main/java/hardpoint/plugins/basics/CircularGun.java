package hardpoint.plugins.basics;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Wave;
import hardpoint.toolkit.Intercept;
import org.pf4j.Extension;

@Extension
@Id(
        value = "circular",
        summary = "Circular targeting: aims where the enemy will be if it keeps its velocity and turn rate.")
public final class CircularGun implements Gun {
    @Override
    public double aim(Wave wave) {
        return Intercept.steady(wave, wave.target().turnRate());
    }
}
