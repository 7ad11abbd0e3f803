package hardpoint.lab.watch;

import hardpoint.api.Canvas;
import hardpoint.api.Position;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * What one part paints in one round, packed for page/player/painting.js, which must mirror this class.
 *
 * <p>A surfer paints millions of lines in a battle, and they move together. So each of a shape's five numbers is
 * predicted to have changed since the last turn just as it did in the shape before, and only the error is kept. Most
 * shapes then take one byte.
 */
final class LayerCanvas implements Canvas {
    /** These two keep a round's layer within what a browser unpacks in a moment. */
    private static final int MAX_SHAPES = 4_000_000;

    private static final int MAX_BYTES = 16_000_000;
    /** Of shapes and letters. A turn is held unpacked, so this bounds the memory. */
    private static final int MAX_A_TURN = 200_000;

    private static final int STEPS_A_PIXEL = 2;
    private static final int FARTHEST_PIXEL = 1_000_000;
    private static final int LINE = 0;
    /** A line that starts where the shape before it ended. */
    private static final int JOINED_LINE = 1;

    private static final int CIRCLE = 2;
    private static final int TEXT = 3;
    private static final int FIELDS = 5;
    private static final int LARGE_ERROR = 255;
    private static final Shape NONE = new Shape(new int[FIELDS], "");

    /** @param fields the colour with the kind, x, y, and the line's dx and dy or the circle's radius */
    private record Shape(int[] fields, String text) {}

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private List<Shape> lastTurn = List.of();
    private List<Shape> thisTurn = new ArrayList<>();
    private int shapes;
    private long askedThisTurn;
    private double lineEndX = Double.NaN;
    private double lineEndY;

    @Override
    public void line(Position from, Position to, int colour) {
        boolean joined = from.x() == lineEndX && from.y() == lineEndY;
        boolean added = joined
                ? add(JOINED_LINE, colour, "", to.x(), to.y())
                : add(LINE, colour, "", from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
        if (added) {
            lineEndX = to.x();
            lineEndY = to.y();
        }
    }

    @Override
    public void circle(Position centre, double radius, int colour) {
        add(CIRCLE, colour, "", centre.x(), centre.y(), radius);
    }

    @Override
    public void text(Position at, String text, int colour) {
        add(TEXT, colour, String.valueOf(text), at.x(), at.y());
    }

    private boolean add(int kind, int colour, String text, double... pixels) {
        askedThisTurn += 1 + text.length();
        if (askedThisTurn > MAX_A_TURN) {
            thisTurn.clear();
            throw new IllegalStateException("it painted more than " + MAX_A_TURN + " shapes and letters in one turn");
        }
        if (isFull()) {
            return false;
        }
        int[] fields = new int[FIELDS];
        fields[0] = (colour & 0xFFFFFF) << 2 | kind;
        for (int index = 0; index < pixels.length; index++) {
            if (Double.isNaN(pixels[index]) || Math.abs(pixels[index]) > FARTHEST_PIXEL) {
                return false;
            }
            fields[index + 1] = (int) Math.round(pixels[index] * STEPS_A_PIXEL);
        }
        thisTurn.add(new Shape(fields, text));
        shapes++;
        lineEndX = Double.NaN;
        return true;
    }

    boolean isFull() {
        return shapes >= MAX_SHAPES || bytes.size() >= MAX_BYTES;
    }

    /** Files all that was painted since the last call under this turn. */
    void endTurn(int turn) {
        askedThisTurn = 0;
        if (thisTurn.isEmpty()) {
            return;
        }
        writeNumber(turn);
        writeNumber(thisTurn.size());
        int[] change = new int[FIELDS];
        int[] error = new int[FIELDS];
        for (int index = 0; index < thisTurn.size(); index++) {
            Shape shape = thisTurn.get(index);
            Shape earlier = index < lastTurn.size() ? lastTurn.get(index) : NONE;
            for (int field = 0; field < FIELDS; field++) {
                error[field] = shape.fields[field] - earlier.fields[field] - change[field];
                change[field] += error[field];
            }
            writeError(error);
            if ((shape.fields[0] & 3) == TEXT) {
                byte[] text = shape.text.getBytes(StandardCharsets.UTF_8);
                writeNumber(text.length);
                bytes.writeBytes(text);
            }
        }
        lastTurn = thisTurn;
        thisTurn = new ArrayList<>();
        lineEndX = Double.NaN;
    }

    private void writeError(int[] error) {
        boolean small = error[0] == 0
                && Math.max(Math.abs(error[1]), Math.abs(error[2])) <= 2
                && Math.max(Math.abs(error[3]), Math.abs(error[4])) <= 1;
        if (small) {
            bytes.write((error[1] + 2) * 45 + (error[2] + 2) * 9 + (error[3] + 1) * 3 + error[4] + 1);
        } else {
            bytes.write(LARGE_ERROR);
            for (int each : error) {
                writeNumber(each);
            }
        }
    }

    /** A zigzag varint, as in Protocol Buffers. */
    private void writeNumber(int number) {
        int rest = number << 1 ^ number >> 31;
        while ((rest & ~0x7F) != 0) {
            bytes.write((rest & 0x7F) | 0x80);
            rest >>>= 7;
        }
        bytes.write(rest);
    }

    byte[] packed() {
        return bytes.toByteArray();
    }
}
