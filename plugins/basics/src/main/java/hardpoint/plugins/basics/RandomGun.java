package hardpoint.plugins.basics;

import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.toolkit.Escape;
import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import org.pf4j.Extension;

@Extension
@Id(
        value = "random",
        summary =
                "Random targeting: aims anywhere that the enemy can reach, so no movement can learn to " + "dodge it.")
public final class RandomGun implements Gun {
    private final RandomGenerator random;
    private int shot = -1;
    private double share;

    @Inject
    public RandomGun(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double aim(Wave wave) {
        // One draw for each shot, or the gun would never settle.
        if (wave.trigger().shotsFired() != shot) {
            shot = wave.trigger().shotsFired();
            share = random.nextDouble();
        }
        Span reach = Escape.range(wave);
        return wave.bearingAt(reach.low() + share * reach.width());
    }
}
