package hardpoint.lab.recording;

/** Shots, and how many of them hit. */
public record HitCount(int shots, int hits) {

    public static final HitCount NONE = new HitCount(0, 0);

    public static HitCount ofShot(boolean hit) {
        return new HitCount(1, hit ? 1 : 0);
    }

    public HitCount plus(HitCount other) {
        return new HitCount(shots + other.shots, hits + other.hits);
    }

    /** As a percentage. */
    public double rate() {
        return shots == 0 ? 0 : 100.0 * hits / shots;
    }
}
