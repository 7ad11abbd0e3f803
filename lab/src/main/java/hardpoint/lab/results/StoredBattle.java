package hardpoint.lab.results;

import hardpoint.lab.league.RepeatCommand;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.worker.BattleRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One battle of a version, and how to fight it again. This is also what {@code history VERSION --json} prints.
 *
 * @param season counted from 1
 * @param result its share of the score, or why it does not count
 */
public record StoredBattle(String opponent, int season, String result, String command) {
    private static final Pattern CONDITIONS = Pattern.compile("(\\d+) rounds, (\\d+)x(\\d+)(, hidden names)?.* (\\w+)");

    /** The latest run's first. */
    public static List<StoredBattle> allOf(Version version, Store store) {
        Map<String, Run.Row> rows = new LinkedHashMap<>();
        store.runs().stream()
                .flatMap(run -> run.sides().stream())
                .filter(side -> version.key().equals(side.key()))
                .forEach(side -> side.rows().forEach(row -> rows.putIfAbsent(row.matchup(), row.withAllSeasons())));
        List<String> robot = store.versions().words(version);
        List<StoredBattle> battles = new ArrayList<>();
        for (Run.Row row : rows.values()) {
            store.battles(row)
                    .forEach((season, battle) -> battles.add(new StoredBattle(
                            row.opponent(),
                            season + 1,
                            String.format(Locale.ROOT, "%.2f%%", battle.score(Scoring.PERCENT_SCORE)),
                            RepeatCommand.of(
                                    robot,
                                    battle.repeat().isEmpty()
                                            ? fromLabel(row, season, battle, store)
                                            : battle.repeat()))));
            store.failures(row.matchup())
                    .forEach((season, failure) -> battles.add(new StoredBattle(
                            row.opponent(),
                            season + 1,
                            failure.problem().lines().findFirst().orElse(""),
                            RepeatCommand.of(robot, failure.repeat()))));
        }
        return battles;
    }

    /** A store of version 2 has no commands, but names the rules. It does not say where the opponents were found. */
    private static String fromLabel(Run.Row row, int season, Battle battle, Store store) {
        MatchResult words = CONDITIONS
                .matcher(store.label(row.matchup()).orElseThrow().conditions())
                .results()
                .findFirst()
                .orElseThrow();
        BattleRequest.Rules rules = new BattleRequest.Rules(
                battle.rounds(),
                Integer.parseInt(words.group(2)),
                Integer.parseInt(words.group(3)),
                words.group(4) != null);
        List<String> mode = words.group(5).equals("lab") ? List.of() : List.of("--" + words.group(5));
        return RepeatCommand.arguments(row.names(), rules, mode, Objects.requireNonNullElse(battle.seed(), 0L), season);
    }
}
