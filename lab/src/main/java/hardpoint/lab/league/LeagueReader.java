package hardpoint.lab.league;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.plan.Plan;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Finds a league's file, and reads it in the format that it has. docs/leagues.md describes the formats. */
public final class LeagueReader {
    private static final int MAX_BATTLES = 10_000;

    private LeagueReader() {}

    public static League read(String nameOrPath, Path shipped) {
        return read(nameOrPath, shipped, List.of());
    }

    /**
     * Takes the name of a shipped league, or a path.
     *
     * @param challengers the full names of the robots to be measured, which a {@code .battle} file may list
     */
    public static League read(String nameOrPath, Path shipped, List<String> challengers) {
        Path file = UserFiles.find(nameOrPath, Path.of(""), shipped, ".txt")
                .orElseThrow(() -> new UserError("there is no league file or shipped league \"" + nameOrPath + "\""
                        + NameSuggestions.hint(
                                nameOrPath,
                                UserFiles.list(shipped, ".txt").stream()
                                        .map(UserFiles::stem)
                                        .toList())));
        LoadoutFiles loadouts = new LoadoutFiles(shipped.resolveSibling(""));
        return parse(
                UserFiles.readText(file),
                file,
                challengers,
                word -> new File(word).isFile() || loadouts.find(word).isPresent());
    }

    /** @param isLoadout tells a loadout in a melee line from a label */
    static League parse(String text, Path file, List<String> challengers, Predicate<String> isLoadout) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".battle") || BattleFile.recognizes(text)) {
            return BattleFile.parse(text, file, challengers);
        }
        List<TextLine> lines = TextLine.split(text, file);
        League league = TestBed.recognizes(lines)
                ? without(challengers, TestBed.parse(lines)).league(UserFiles.stem(file))
                : name.endsWith(".rrc") || ChallengeFile.recognizes(lines)
                        ? ChallengeFile.parse(lines, file, isLoadout)
                        : new League(
                                UserFiles.stem(file), Scoring.PERCENT_SCORE, BattleList.parse(lines, word -> false));
        if (league.lines().isEmpty() || league.lines().size() > MAX_BATTLES) {
            throw new UserError(file + " must name from 1 to " + MAX_BATTLES + " battles, not "
                    + league.lines().size());
        }
        return league;
    }

    /** A rumble never sets a robot against itself, nor against its earlier version. */
    private static TestBed without(List<String> challengers, TestBed bed) {
        List<String> classes = challengers.stream().map(Plan::bareName).toList();
        return bed.with(bed.entries().stream()
                .filter(entry -> entry.opponents().stream().map(Plan::bareName).noneMatch(classes::contains))
                .toList());
    }
}
