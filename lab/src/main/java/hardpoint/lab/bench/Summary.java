package hardpoint.lab.bench;

import hardpoint.lab.league.Scoring;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One challenger's results over a league. This is also what {@code --json} prints. Opponents with no complete battle
 * are left out of every figure.
 *
 * @param aps the mean share, whatever the league's scoring; null if no battle was complete
 * @param overall null likewise
 */
public record Summary(
        String robot,
        String league,
        Scoring scoring,
        @Nullable Double aps,
        int battles,
        @Nullable Line overall,
        List<Line> groups,
        List<Line> opponents,
        List<String> unplayed,
        List<MeleeStanding> standings,
        TelemetrySummary internals) {
    /**
     * Rates are percentages, and damage is for each round.
     *
     * @param score by the league's scoring
     * @param survival the share of rounds won
     * @param skippedTurns in all
     */
    public record Line(
            String name,
            int battles,
            Interval score,
            Interval share,
            double survival,
            double damageDealt,
            double damageTaken,
            double hitRate,
            double opponentHitRate,
            int skippedTurns,
            double cpuMicros) {}

    private record Played(Run.Row row, List<Battle> battles) {}

    public static Summary of(Run run, Run.Side side, Store store) {
        List<Played> all = load(side, store);
        List<Played> played =
                all.stream().filter(each -> !each.battles.isEmpty()).toList();
        Map<String, List<Played>> groups = played.stream()
                .collect(Collectors.groupingBy(each -> each.row.group(), LinkedHashMap::new, Collectors.toList()));
        Line overall = played.isEmpty() ? null : line("overall", played, run.scoring());
        Map<String, List<Battle>> byOpponent = new LinkedHashMap<>();
        played.forEach(each -> byOpponent.put(each.row.opponent(), each.battles));
        return new Summary(
                side.robot(),
                run.league(),
                run.scoring(),
                overall == null ? null : overall.share.mean(),
                overall == null ? 0 : overall.battles,
                overall,
                groups.size() < 2
                        ? List.of()
                        : groups.entrySet().stream()
                                .map(group -> line(
                                        group.getKey().isEmpty() ? "ungrouped" : group.getKey(),
                                        group.getValue(),
                                        run.scoring()))
                                .toList(),
                played.stream()
                        .map(each -> line(each.row.opponent(), List.of(each), run.scoring()))
                        .toList(),
                all.stream()
                        .filter(each -> each.battles.isEmpty())
                        .map(each -> each.row.opponent())
                        .toList(),
                MeleeStanding.of(side.robot(), byOpponent),
                TelemetrySummary.of(byOpponent));
    }

    /** The overall score of a side that has a battle against every opponent. */
    public static Estimate score(Run run, Run.Side side, Store store) {
        return mean(load(side, store), battle -> battle.score(run.scoring()));
    }

    /** Opponents, then groups, then the whole. */
    public List<Line> lines() {
        return Stream.of(opponents.stream(), groups.stream(), Stream.ofNullable(overall))
                .flatMap(Function.identity())
                .toList();
    }

    private static List<Played> load(Run.Side side, Store store) {
        return side.rows().stream()
                .map(row -> new Played(
                        row,
                        List.copyOf(store.battles(row.matchup(), row.seasons()).values())))
                .toList();
    }

    private static Line line(String name, List<Played> rows, Scoring scoring) {
        List<Battle> battles =
                rows.stream().flatMap(each -> each.battles.stream()).toList();
        List<BattleOutcome.RobotStats> ours =
                battles.stream().map(Summary::ours).toList();
        List<BattleOutcome.RobotStats> theirs = battles.stream()
                .flatMap(battle -> battle.robots().stream().skip(1))
                .toList();
        return new Line(
                name,
                battles.size(),
                mean(rows, battle -> battle.score(scoring)).interval(),
                mean(rows, battle -> battle.score(Scoring.PERCENT_SCORE)).interval(),
                mean(rows, battle -> 100.0 * ours(battle).firsts() / battle.rounds())
                        .mean(),
                mean(rows, battle -> ours(battle).bulletDamage() / battle.rounds())
                        .mean(),
                mean(rows, battle -> ours(battle).damageTaken() / battle.rounds())
                        .mean(),
                100 * ratio(ours, BattleOutcome.RobotStats::hits, BattleOutcome.RobotStats::shots),
                100 * ratio(theirs, BattleOutcome.RobotStats::hits, BattleOutcome.RobotStats::shots),
                ours.stream().mapToInt(BattleOutcome.RobotStats::skippedTurns).sum(),
                ratio(ours, BattleOutcome.RobotStats::cpuNanos, BattleOutcome.RobotStats::turns) / 1000);
    }

    private static BattleOutcome.RobotStats ours(Battle battle) {
        return battle.robots().get(0);
    }

    private static Estimate mean(List<Played> rows, ToDoubleFunction<Battle> figure) {
        double total = rows.stream().mapToDouble(each -> each.row.weight()).sum();
        return Estimate.sum(
                rows.stream()
                        .map(each -> Estimate.of(
                                each.battles.stream().mapToDouble(figure).toArray()))
                        .toList(),
                index -> rows.get(index).row.weight() / total);
    }

    static <T> double ratio(List<T> items, ToDoubleFunction<T> part, ToDoubleFunction<T> whole) {
        double total = items.stream().mapToDouble(whole).sum();
        return total == 0 ? 0 : items.stream().mapToDouble(part).sum() / total;
    }
}
