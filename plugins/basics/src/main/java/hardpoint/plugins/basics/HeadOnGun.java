package hardpoint.plugins.basics;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Wave;
import org.pf4j.Extension;

@Extension
@Id(value = "head-on", summary = "Head-on targeting: aims where the enemy is.")
public final class HeadOnGun implements Gun {
    @Override
    public double aim(Wave wave) {
        return wave.bearing();
    }
}
