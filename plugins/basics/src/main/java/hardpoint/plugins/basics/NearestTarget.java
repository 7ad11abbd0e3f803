package hardpoint.plugins.basics;

import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.TargetChoice;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pf4j.Extension;

@Extension
@Id(value = "nearest", summary = "Targets the nearest enemy, or a weak one that is nearly as near.")
public final class NearestTarget implements TargetChoice {
    public record Settings(
            @Setting(
                    byDefault = "0.8",
                    min = 0.3,
                    max = 1,
                    meaning = "A new target must be nearer than this share of the present target's distance.")
            double switchRatio,

            @Setting(
                    byDefault = "0.2",
                    min = 0,
                    max = 1,
                    meaning = "The share by which the distance to an enemy with no energy left is discounted.")
            double weakness) {}

    private static final double FULL_ENERGY = 100;

    private final Settings settings;

    @Inject
    public NearestTarget(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Enemy choose(World world, List<Enemy> candidates) {
        return Collections.min(
                candidates,
                Comparator.comparingDouble(enemy -> world.me().distanceTo(enemy.last())
                        * (1
                                - settings.weakness()
                                        * Math.max(0, 1 - enemy.last().energy() / FULL_ENERGY))
                        * (enemy == world.target().orElse(null) ? settings.switchRatio() : 1)));
    }
}
