package hardpoint.lab.league;

import hardpoint.assembly.RobotNames;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A line of a RoboRumble participants list.
 *
 * @param address of its JAR; empty if the line has none
 */
public record Participant(String name, String address) {
    /** Takes the list itself, or its wiki page as source or as HTML. */
    public static List<Participant> parse(String page) {
        return TextLine.split(page, Path.of("")).stream()
                .map(line ->
                        line.with(StringEscapeUtils.unescapeHtml4(line.text())).withoutComment())
                .filter(line -> !line.isEmpty())
                .map(Participant::of)
                .toList();
    }

    private static Participant of(String line) {
        Matcher link = BattleList.DOWNLOAD.matcher(line);
        return link.find()
                ? new Participant(
                        RobotNames.spaced(line.substring(0, link.start())),
                        link.group().substring(1).strip())
                : new Participant(line, "");
    }

    /** The participant that a league means by a name, which may lack the version; else one with no address. */
    public static Participant named(String typed, List<Participant> all) {
        String name = RobotNames.tidy(typed);
        return all.stream()
                .filter(each -> each.name.equals(name) || each.name.startsWith(name + " "))
                .findFirst()
                .orElse(new Participant(name, ""));
    }
}
