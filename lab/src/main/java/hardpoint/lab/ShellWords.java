package hardpoint.lab;

import java.util.List;
import java.util.stream.Collectors;

/** Writes arguments so that a shell reads them back as they are. */
public final class ShellWords {
    private ShellWords() {}

    public static String quoted(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w./+,:@-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
