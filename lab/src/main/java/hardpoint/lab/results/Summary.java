package hardpoint.lab.results;

import hardpoint.lab.league.Scoring;
import hardpoint.lab.league.TestBed;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One challenger's results over a league. This is also what {@code --json} prints. Opponents with no complete battle
 * are left out of every figure.
 *
 * @param reference such as "@3"; null if the store does not keep the robot
 * @param codeSize in bytes; null likewise
 * @param aps the mean share, whatever the league's scoring; null if no battle was complete
 * @param overall null likewise
 * @param failures all that the store has of these matchups, in any season
 * @param projection null unless the league is a test bed that has battles, and they are scored by share
 */
public record Summary(
        String robot,
        @Nullable String reference,
        @Nullable Integer codeSize,
        String league,
        Scoring scoring,
        @Nullable Double aps,
        int battles,
        @Nullable Line overall,
        List<Line> groups,
        List<Line> opponents,
        List<String> unplayed,
        List<MeleeStanding> standings,
        List<CrashSummary> crashes,
        TelemetrySummary internals,
        List<Failure> failures,
        @Nullable Projection projection) {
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

    /** One for each of its sides. */
    public static List<Summary> allOf(Run run, Store store) {
        return run.sides().stream().map(side -> of(run, side, store)).toList();
    }

    public static Summary of(Run run, Run.Side side, Store store) {
        List<PlayedRow> all = PlayedRow.load(side, store);
        List<PlayedRow> played =
                all.stream().filter(each -> !each.battles().isEmpty()).toList();

        Map<String, List<PlayedRow>> groups = new LinkedHashMap<>();
        played.forEach(each -> each.row()
                .groups()
                .forEach((group, weight) ->
                        groups.computeIfAbsent(group, key -> new ArrayList<>()).add(each.withWeight(weight))));
        Line overall = played.isEmpty() ? null : line("overall", played, run.scoring());
        Map<String, List<Battle>> byOpponent = new LinkedHashMap<>();
        played.forEach(each -> byOpponent.put(each.title(), each.battles()));
        Optional<Version> version = store.versions().of(side);
        return new Summary(
                side.robot(),
                version.map(Version::reference).orElse(null),
                version.map(kept -> kept.details().codeSize()).orElse(null),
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
                        .map(each -> line(each.title(), List.of(each), run.scoring()))
                        .toList(),
                all.stream()
                        .filter(each -> each.battles().isEmpty())
                        .map(each -> each.title())
                        .toList(),
                MeleeStanding.of(side.robot(), played),
                CrashSummary.of(side.robot(), played),
                TelemetrySummary.of(byOpponent),
                side.rows().stream()
                        .flatMap(row -> store.failures(row.matchup()).values().stream())
                        .toList(),
                projection(run, played));
    }

    private static @Nullable Projection projection(Run run, List<PlayedRow> played) {
        TestBed bed = run.testBed();
        if (bed == null || run.scoring() != Scoring.PERCENT_SCORE) {
            return null;
        }
        Map<List<String>, PlayedRow> rows = played.stream()
                .collect(Collectors.toMap(each -> each.row().names(), Function.identity(), (one, same) -> one));
        List<Projection.Result> results = new ArrayList<>();
        for (TestBed.Entry entry : bed.entries()) {
            PlayedRow row = rows.remove(entry.opponents());
            if (row != null) {
                results.add(new Projection.Result(
                        row.title(),
                        entry,
                        mean(List.of(row), battle -> battle.score(run.scoring()))
                                .mean()));
            }
        }
        return results.isEmpty()
                ? null
                : Projection.of(bed, results, played.get(0).battles().get(0).rounds());
    }

    /** The robot's name, and what tells it from other versions of that name. */
    public String label() {
        return reference == null ? robot : robot + " " + reference;
    }

    /** Opponents, then groups, then the whole. */
    public List<Line> lines() {
        return Stream.of(opponents.stream(), groups.stream(), Stream.ofNullable(overall))
                .flatMap(Function.identity())
                .toList();
    }

    private static Line line(String name, List<PlayedRow> rows, Scoring scoring) {
        List<Battle> battles =
                rows.stream().flatMap(each -> each.battles().stream()).toList();
        List<BattleOutcome.RobotStats> ours =
                battles.stream().map(Summary::ours).toList();
        List<BattleOutcome.RobotStats> theirs = battles.stream()
                .flatMap(battle -> battle.scoredRobots().stream().skip(1))
                .toList();
        return new Line(
                name,
                battles.size(),
                mean(rows, battle -> battle.score(scoring)).interval(scoring.bounds()),
                mean(rows, battle -> battle.score(Scoring.PERCENT_SCORE)).interval(Bounds.PERCENT),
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

    private static Estimate mean(List<PlayedRow> rows, ToDoubleFunction<Battle> figure) {
        double total = rows.stream().mapToDouble(each -> each.weight()).sum();
        return Estimate.sum(
                rows.stream()
                        .map(each -> Estimate.of(
                                each.battles().stream().mapToDouble(figure).toArray()))
                        .toList(),
                index -> rows.get(index).weight() / total);
    }

    static <T> double ratio(List<T> items, ToDoubleFunction<T> part, ToDoubleFunction<T> whole) {
        double total = items.stream().mapToDouble(whole).sum();
        return total == 0 ? 0 : items.stream().mapToDouble(part).sum() / total;
    }
}
