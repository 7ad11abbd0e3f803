package hardpoint.lab.text;

import java.util.List;
import org.apache.commons.text.WordUtils;

/** Wraps sentences for a terminal. */
public final class Prose {
    static final int WIDTH = 80;

    private Prose() {}

    public static String wrap(String text) {
        return wrap(text, 0, 0);
    }

    /** With one indent for the first line, and another for the rest. */
    public static String wrap(String text, int indent, int laterIndent) {
        return " ".repeat(indent)
                + String.join(System.lineSeparator() + " ".repeat(laterIndent), lines(text, WIDTH - laterIndent));
    }

    /** At least one. A word that is longer than a line is broken. */
    static List<String> lines(String text, int width) {
        return text.length() <= width
                ? List.of(text)
                : WordUtils.wrap(text, width, "\n", true).lines().toList();
    }
}
