package hardpoint.lab.league;

import com.google.common.base.Splitter;
import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a league: a list of names, or RoboRunner's {@code .rrc} format, which is that list under a header. */
public final class LeagueReader {
    private static final int MAX_LINES = 10_000;
    private static final int MAX_OPPONENTS = 63;
    private static final int MIN_SIDE = 400;
    private static final int MAX_SIDE = 5000;
    private static final Pattern ROUNDS = Pattern.compile("(?i)(\\d{1,9})\\s*(rounds?)?");
    private static final Pattern TOKEN = Pattern.compile("[^{}]*\\{|\\}|[^{}]+");

    private record Row(int number, String text) {}

    private final String source;
    private final List<League.Line> lines = new ArrayList<>();
    private final List<Integer> sides = new ArrayList<>();
    private @Nullable Row openGroup;

    private LeagueReader(String source) {
        this.source = source;
    }

    /** Takes a path, or the name of a shipped league. */
    public static League read(String nameOrPath, Path shipped) {
        Path file = UserFiles.find(nameOrPath, Path.of(""), shipped, ".txt")
                .orElseThrow(() -> new UserError("there is no league file or shipped league \"" + nameOrPath + "\""
                        + NameSuggestions.hint(
                                nameOrPath,
                                UserFiles.list(shipped, ".txt").stream()
                                        .map(UserFiles::stem)
                                        .toList())));
        return parse(UserFiles.readText(file), file);
    }

    static League parse(String text, Path file) {
        LeagueReader reader = new LeagueReader(file.toString());
        List<String> raw = text.lines().toList();
        List<Row> rows = IntStream.range(0, raw.size())
                .mapToObj(index -> new Row(
                        index + 1,
                        raw.get(index)
                                .replaceFirst("#.*", "")
                                .replaceAll("\\h+", " ")
                                .strip()))
                .filter(row -> !row.text.isEmpty())
                .toList();
        League league = file.toString().toLowerCase(Locale.ROOT).endsWith(".rrc")
                ? reader.challenge(rows, UserFiles.stem(file))
                : new League(UserFiles.stem(file), Scoring.PERCENT_SCORE, reader.body(rows));
        if (league.lines().isEmpty() || league.lines().size() > MAX_LINES) {
            throw new UserError(file + " must name from 1 to " + MAX_LINES + " battles, not "
                    + league.lines().size());
        }
        return league;
    }

    private League challenge(List<Row> rows, String fileName) {
        // The title is free text, so it may have looked like a comment.
        int start = rows.size() > 1
                        && ROUNDS.matcher(rows.get(1).text).matches()
                        && scoring(rows.get(0)).isPresent()
                ? 0
                : 1;
        if (rows.size() < start + 2) {
            throw new UserError(source + ": an .rrc file starts with a title, a scoring mode and a number of rounds");
        }
        Row mode = rows.get(start);
        Scoring scoring = scoring(mode)
                .orElseThrow(() -> error(
                        mode,
                        "unknown scoring mode \"" + mode.text + "\""
                                + NameSuggestions.hint(
                                        mode.text,
                                        Arrays.stream(Scoring.values())
                                                .map(Scoring::name)
                                                .toList())));
        Row length = rows.get(start + 1);
        Matcher rounds = ROUNDS.matcher(length.text);
        int count = rounds.matches() ? Integer.parseInt(rounds.group(1)) : 0;
        if (count < 1 || count > League.MAX_ROUNDS) {
            throw error(length, "expected from 1 to " + League.MAX_ROUNDS + " rounds, not \"" + length.text + "\"");
        }
        List<League.Line> body = body(rows.subList(start + 2, rows.size()));
        BattleRequest.Rules rules = new BattleRequest.Rules(
                count, sides.isEmpty() ? 800 : sides.get(0), sides.size() < 2 ? 600 : sides.get(1), false);
        return new League(
                start == 0 ? fileName : rows.get(0).text,
                scoring,
                body.stream()
                        .map(line -> new League.Line(line.opponents(), line.group(), rules))
                        .toList());
    }

    private static Optional<Scoring> scoring(Row row) {
        String text = row.text.toUpperCase(Locale.ROOT).replace("ENERGY_CONSERVED", Scoring.MOVEMENT_CHALLENGE.name());
        return Arrays.stream(Scoring.values())
                .filter(mode -> text.contains(mode.name()))
                .findFirst();
    }

    private List<League.Line> body(List<Row> rows) {
        boolean challenge = source.toLowerCase(Locale.ROOT).endsWith(".rrc");
        for (Row row : rows) {
            if (challenge && row.text.matches("\\d+")) {
                addSide(row);
            } else {
                TOKEN.matcher(row.text)
                        .results()
                        .forEach(token -> add(new Row(row.number, token.group().strip())));
            }
        }
        if (openGroup != null) {
            throw error(openGroup, "the group \"" + openGroup.text + "\" is never closed with }");
        }
        return lines;
    }

    private void addSide(Row row) {
        int side = row.text.length() > 5 ? 0 : Integer.parseInt(row.text);
        if (side < MIN_SIDE || side > MAX_SIDE || sides.size() == 2) {
            throw error(row, "the field is one width and one height, each from " + MIN_SIDE + " to " + MAX_SIDE);
        }
        sides.add(side);
    }

    private void add(Row token) {
        boolean opens = token.text.endsWith("{");
        if (opens || token.text.equals("}")) {
            if (opens == (openGroup != null)) {
                throw error(token, opens ? "groups cannot be nested" : "this } closes no group");
            }
            String name = token.text.substring(0, token.text.length() - 1).strip();
            openGroup = opens ? new Row(token.number, name.isEmpty() ? "line " + token.number : name) : null;
            return;
        }
        List<String> names = Splitter.on(',').trimResults().omitEmptyStrings().splitToList(token.text);
        if (names.size() > MAX_OPPONENTS) {
            throw error(token, "a battle may have " + MAX_OPPONENTS + " opponents at most");
        }
        if (!names.isEmpty()) {
            lines.add(new League.Line(
                    names,
                    openGroup == null ? "" : openGroup.text,
                    League.Line.standard(names).rules()));
        }
    }

    private UserError error(Row row, String cause) {
        return new UserError(source + ":" + row.number + ": " + cause);
    }
}
