package hardpoint.lab.league;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one battle a line, perhaps in groups: a plain list, a RoboRumble participants list or an .rrc file's body. */
final class BattleList {
    /** What follows a name in a participants list: a URL, or in old lists a number in the Robocode Repository. */
    static final Pattern DOWNLOAD = Pattern.compile("(?i)[, ] ?(?:[a-z]{3,5}:/|www\\.[^ ,/]++/).*|, ?\\d++$");

    private final Predicate<String> isLabel;
    private final List<League.Line> battles = new ArrayList<>();
    private @Nullable TextLine openGroup;

    private BattleList(Predicate<String> isLabel) {
        this.isLabel = isLabel;
    }

    /** @param isLabel picks the entries after a line's first that are no opponents */
    static List<League.Line> parse(List<TextLine> lines, Predicate<String> isLabel) {
        BattleList list = new BattleList(isLabel);
        lines.forEach(list::read);
        if (list.openGroup != null) {
            throw list.openGroup.error("the group \"" + list.openGroup.text() + "\" is never closed with }");
        }
        return list.battles;
    }

    private void read(TextLine line) {
        String text = line.withoutComment();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == '{') {
                open(line.with(text.substring(start, at)));
                start = at + 1;
            } else if (text.charAt(at) == '}') {
                add(line.with(text.substring(start, at)));
                close(line);
                start = at + 1;
            }
        }
        add(line.with(text.substring(start)));
    }

    private void open(TextLine name) {
        if (openGroup != null) {
            throw name.error("groups cannot be nested");
        }
        openGroup = name.text().isEmpty() ? name.with("line " + name.number()) : name;
    }

    private void close(TextLine line) {
        if (openGroup == null) {
            throw line.error("this } closes no group");
        }
        openGroup = null;
    }

    private void add(TextLine battle) {
        List<String> entries = Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(DOWNLOAD.matcher(battle.text()).replaceFirst(""));
        if (entries.isEmpty()) {
            return;
        }
        List<String> opponents = Stream.concat(
                        entries.stream().limit(1), entries.stream().skip(1).filter(isLabel.negate()))
                .limit(League.MAX_OPPONENTS + 1)
                .toList();
        if (opponents.size() > League.MAX_OPPONENTS) {
            throw battle.error("a battle may have " + League.MAX_OPPONENTS + " opponents at most");
        }
        battles.add(new League.Line(
                opponents,
                openGroup == null ? "" : openGroup.text(),
                League.Line.standard(opponents).rules()));
    }
}
