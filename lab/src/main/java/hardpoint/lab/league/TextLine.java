package hardpoint.lab.league;

import hardpoint.assembly.RobotNames;
import hardpoint.assembly.UserError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a league file that is not blank, with its spaces tidied. */
record TextLine(Path file, int number, String text) {
    private static final Pattern PRE_TAG = Pattern.compile("(?i)<(/?)pre(?: [^<>]*+)?>");

    /** Of a wiki page, only what stands between {@code <pre>} tags counts, as for the RoboRumble client. */
    static List<TextLine> split(String text, Path file) {
        List<TextLine> all = new ArrayList<>();
        List<TextLine> preformatted = new ArrayList<>();
        boolean inside = false;
        int number = 0;
        for (String raw : text.lines().toList()) {
            TextLine line = new TextLine(file, ++number, RobotNames.spaced(raw));
            Matcher tag = PRE_TAG.matcher(line.text);
            int start = 0;
            while (!line.text.startsWith("#") && tag.find()) {
                line.with(line.text.substring(start, tag.start())).addTo(inside ? preformatted : all);
                inside = tag.group(1).isEmpty();
                start = tag.end();
            }
            line.with(line.text.substring(start)).addTo(inside ? preformatted : all);
        }
        return preformatted.isEmpty() ? all : preformatted;
    }

    private void addTo(List<TextLine> lines) {
        if (!text.isEmpty()) {
            lines.add(this);
        }
    }

    TextLine with(String other) {
        return new TextLine(file, number, other.strip());
    }

    /** A {@code #} starts a comment, except in a group's name, such as {@code Group #1}. */
    String withoutComment() {
        int hash = text.indexOf('#');
        if (hash < 0) {
            return text;
        }
        int brace = text.indexOf('{');
        if (brace > hash) {
            int next = text.indexOf('#', brace);
            String group = text.substring(0, next < 0 ? text.length() : next).strip();
            if (Character.isDigit(text.charAt(hash + 1)) || (hash > 0 && group.endsWith("{"))) {
                return group;
            }
        }
        return text.substring(0, hash).strip();
    }

    UserError error(String cause) {
        return new UserError(file + ":" + number + ": " + cause);
    }
}
