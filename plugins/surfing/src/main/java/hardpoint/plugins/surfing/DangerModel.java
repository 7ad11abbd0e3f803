package hardpoint.plugins.surfing;

import hardpoint.api.Visit;
import org.pf4j.ExtensionPoint;

/** One guess at how an enemy aims. The surfer makes one for each enemy, and trusts each by how well it predicts. */
public interface DangerModel extends ExtensionPoint {
    /** Where the bullet of this wave is. */
    Density predict(Situation situation);

    /** The trust that it starts with, counted in bullets. */
    double prior();

    /** An enemy bullet hit us or one of ours. Returns whether that changes this model's predictions. */
    default boolean sawBullet(Situation situation, double guessFactor) {
        return false;
    }

    /** One of the enemy's waves, real or not, has passed us. This is what its own gun learns from. */
    default void visited(Situation situation, Visit visit) {}
}
