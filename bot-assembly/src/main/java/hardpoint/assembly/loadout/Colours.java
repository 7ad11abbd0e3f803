package hardpoint.assembly.loadout;

import java.util.List;
import java.util.regex.Pattern;

/** Reads a loadout's colours: a table by part, or a list in the order of the parts. */
final class Colours {
    private static final List<String> PARTS = List.of("body", "gun", "radar", "bullet", "scan");
    private static final Pattern HEX = Pattern.compile("#[0-9a-fA-F]{6}");

    private Colours() {}

    static List<Integer> of(TomlNode colors) {
        if (colors.value() instanceof List) {
            List<TomlNode> listed = colors.list("colors");
            if (listed.size() > PARTS.size()) {
                throw colors.error("colors lists at most " + String.join(", ", PARTS));
            }
            return listed.stream().map(Colours::rgb).toList();
        }
        colors.allowOnly(PARTS, "colors");
        return PARTS.stream()
                .map(part -> colors.get(part).map(Colours::rgb).orElse(-1))
                .toList();
    }

    private static int rgb(TomlNode node) {
        String text = node.text("a colour");
        if (!HEX.matcher(text).matches()) {
            throw node.error("the colour \"" + text + "\" must look like \"#ff8800\"");
        }
        return Integer.decode(text);
    }
}
