package hardpoint.lab.league;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Reads RoboRunner's {@code .rrc} format: a title, a scoring mode, the rounds, the field's size, then the battles. */
final class ChallengeFile {
    private static final Pattern ROUNDS = Pattern.compile("(?i)(\\d{1,9}) ?(rounds?)?");
    /** A package and a class, a file's ending or a path. A label such as {@code Dooki 1.58} has none of them. */
    private static final Pattern ROBOT = Pattern.compile("\\.[\\p{L}_$]|[/\\\\]");

    private ChallengeFile() {}

    static boolean recognizes(List<TextLine> lines) {
        List<TextLine> content = content(lines);
        return startsWithMode(content) || (!content.isEmpty() && startsWithMode(content.subList(1, content.size())));
    }

    static League parse(List<TextLine> lines, Path file, Predicate<String> isLoadout) {
        List<TextLine> content = content(lines);
        // The title is free text, so it may have looked like a comment.
        int start = startsWithMode(content) ? 0 : 1;
        if (content.size() < start + 2) {
            throw new UserError(file + ": an .rrc file starts with a title, a scoring mode and a number of rounds");
        }
        int titleLine = start == 0 ? lines.indexOf(content.get(0)) - 1 : lines.indexOf(content.get(0));
        String title =
                titleLine < 0 ? UserFiles.stem(file) : lines.get(titleLine).text();
        TextLine mode = content.get(start);
        Scoring scoring = scoring(mode).orElseThrow(() -> unknown(mode));
        int rounds = rounds(content.get(start + 1));

        List<Integer> sides = new ArrayList<>();
        List<TextLine> battles = new ArrayList<>();
        for (TextLine line : content.subList(start + 2, content.size())) {
            if (line.withoutComment().matches("\\d+")) {
                sides.add(side(line, sides.size()));
            } else {
                battles.add(line);
            }
        }
        BattleRequest.Rules rules = new BattleRequest.Rules(
                rounds, sides.isEmpty() ? 800 : sides.get(0), sides.size() < 2 ? 600 : sides.get(1), false);
        return new League(
                title,
                scoring,
                withoutLabels(battles, file, isLoadout).stream()
                        .map(line -> new League.Line(line.opponents(), line.group(), rules))
                        .toList());
    }

    /** Says which words it skipped, since one of them could be a misspelt loadout. */
    private static List<League.Line> withoutLabels(List<TextLine> battles, Path file, Predicate<String> isLoadout) {
        Set<String> labels = new LinkedHashSet<>();
        List<League.Line> lines = BattleList.parse(battles, word -> {
            boolean label = !ROBOT.matcher(word).find() && !isLoadout.test(word);
            if (label) {
                labels.add(word);
            }
            return label;
        });
        if (!labels.isEmpty()) {
            LoggerFactory.getLogger(ChallengeFile.class)
                    .info(
                            "{}: taken as labels, not robots: {}",
                            file,
                            StringUtils.abbreviate(String.join(", ", labels), 200));
        }
        return lines;
    }

    private static List<TextLine> content(List<TextLine> lines) {
        return lines.stream().filter(line -> !line.withoutComment().isEmpty()).toList();
    }

    private static boolean startsWithMode(List<TextLine> content) {
        return content.size() > 1
                && scoring(content.get(0)).isPresent()
                && ROUNDS.matcher(content.get(1).withoutComment()).matches();
    }

    private static Optional<Scoring> scoring(TextLine line) {
        String text = line.withoutComment()
                .toUpperCase(Locale.ROOT)
                .replace("ENERGY_CONSERVED", Scoring.MOVEMENT_CHALLENGE.name());
        return Arrays.stream(Scoring.values())
                .filter(mode -> text.contains(mode.name()))
                .findFirst();
    }

    private static UserError unknown(TextLine mode) {
        List<String> known = Arrays.stream(Scoring.values()).map(Scoring::name).toList();
        String typed = mode.withoutComment();
        return mode.error("unknown scoring mode \"" + typed + "\"" + NameSuggestions.hint(typed, known));
    }

    private static int rounds(TextLine line) {
        Matcher number = ROUNDS.matcher(line.withoutComment());
        int rounds = number.matches() ? Integer.parseInt(number.group(1)) : 0;
        if (rounds < 1 || rounds > League.MAX_ROUNDS) {
            throw line.error(
                    "expected from 1 to " + League.MAX_ROUNDS + " rounds, not \"" + line.withoutComment() + "\"");
        }
        return rounds;
    }

    private static int side(TextLine line, int sidesSoFar) {
        String digits = line.withoutComment();
        int side = digits.length() > 5 ? 0 : Integer.parseInt(digits);
        if (side < League.MIN_FIELD_SIDE || side > League.MAX_FIELD_SIDE || sidesSoFar == 2) {
            throw line.error("the field is one width and one height, each from " + League.MIN_FIELD_SIDE + " to "
                    + League.MAX_FIELD_SIDE);
        }
        return side;
    }
}
