package hardpoint.plugins.melee;

import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Setting;
import hardpoint.api.Snapshot;
import hardpoint.api.TargetChoice;
import hardpoint.api.World;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pf4j.Extension;

@Extension
@Id(
        value = "focus",
        summary = "A team's target choice: a near, weak enemy that teammates also aim at, and that none of them hides.")
public final class FocusTarget implements TargetChoice {
    public record Settings(
            @Setting(
                    byDefault = "0.9",
                    min = 0.5,
                    max = 1,
                    meaning = "Each robot that aims at an enemy, ours included, multiplies its distance by this.")
            double unity,

            @Setting(
                    byDefault = "0.25",
                    min = 0,
                    max = 1,
                    meaning = "The exponent by which an enemy's energy scales its distance.")
            double weakness) {}

    private static final double HIDDEN = 1.6;
    private static final double LEAST_ENERGY = 16;
    private static final double USUAL_POWER = 2;

    private final Settings settings;

    @Inject
    public FocusTarget(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Enemy choose(World world, List<Enemy> candidates) {
        return Collections.min(candidates, Comparator.comparingDouble(enemy -> cost(world, enemy)));
    }

    private double cost(World world, Enemy enemy) {
        Snapshot me = world.me();
        long aiming = world.team().mates().stream()
                        .filter(mate -> mate.target().equals(enemy.name()))
                        .count()
                + (enemy == world.target().orElse(null) ? 1 : 0);
        return me.distanceTo(enemy.last())
                * Math.pow(LEAST_ENERGY + enemy.last().energy(), settings.weakness())
                * Math.pow(settings.unity(), (double) aiming)
                * (world.team().isInLineOfFire(me, me.bearingTo(enemy.last()), USUAL_POWER) ? HIDDEN : 1);
    }
}
