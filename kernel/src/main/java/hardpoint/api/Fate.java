package hardpoint.api;

/** What became of a bullet. */
public enum Fate {
    /** The wave carried no bullet. */
    VIRTUAL,
    FLYING,
    HIT,
    /** It met another bullet. */
    SHOT_DOWN,
    MISSED
}
