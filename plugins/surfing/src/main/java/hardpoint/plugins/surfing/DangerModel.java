package hardpoint.plugins.surfing;

import hardpoint.api.Visit;
import org.pf4j.ExtensionPoint;

/**
 * Predicts where an enemy aims. The surfer makes one instance for each enemy, and weights each model by how well it has
 * predicted that enemy's bullets.
 */
public interface DangerModel extends ExtensionPoint {
    /** The probability that this wave's bullet is at each guess factor. */
    Density predict(Situation situation);

    /** The model's starting weight, as a number of bullets that it is assumed to have predicted. */
    double prior();

    /** An enemy bullet hit us or one of ours. Returns whether that changes this model's predictions. */
    default boolean sawBullet(Situation situation, double guessFactor) {
        return false;
    }

    /** An enemy wave, real or virtual, has passed us. The enemy's own gun learns from the same visit. */
    default void visited(Situation situation, Visit visit) {}
}
