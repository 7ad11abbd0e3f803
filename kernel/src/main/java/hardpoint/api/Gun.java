package hardpoint.api;

/**
 * Decides where to aim. There is one instance for each enemy, unless the class is marked {@code @Singleton}. A gun
 * that is also an {@link Observer} sees every turn from the one on which it is made.
 */
public interface Gun extends Part {
    /** The absolute angle at which to fire along this wave. Asked only when a shot is near. */
    double aim(Wave wave);

    /** Called once for each turn's wave, real or not, after it has passed the enemy and been scored. */
    default void learn(Visit visit) {}
}
