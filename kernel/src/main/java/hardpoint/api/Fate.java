package hardpoint.api;

/** A bullet's outcome. */
public enum Fate {
    /** The wave carried no bullet. */
    VIRTUAL,
    FLYING,
    HIT,
    /** It met another bullet. */
    SHOT_DOWN,
    MISSED
}
