package hardpoint.api;

/** The battlefield view in Robocode. Colours are {@code 0xRRGGBB}. */
public interface Canvas {
    void line(Position from, Position to, int colour);

    void circle(Position centre, double radius, int colour);

    void text(Position at, String text, int colour);
}
