package hardpoint.lab.why;

/** The distance between two robots when one fires. */
public enum RangeBand {
    CLOSE("under 200 px"),
    MIDDLE("200 to 400 px"),
    LONG("over 400 px");

    private final String words;

    RangeBand(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    static RangeBand of(double distance) {
        return distance < 200 ? CLOSE : distance <= 400 ? MIDDLE : LONG;
    }
}
