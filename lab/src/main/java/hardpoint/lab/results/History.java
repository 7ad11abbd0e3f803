package hardpoint.lab.results;

import hardpoint.lab.league.DistinctNames;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A store's versions and their scores, both newest first. This is also what {@code history --json} prints. */
public record History(List<Entry> versions, List<LeagueScores> leagues) {
    /** @param commit null if the source was in no git repository, and so is {@code dirty} */
    public record Entry(
            String reference,
            String robot,
            String digest,
            String date,
            @Nullable String commit,
            @Nullable Boolean dirty,
            @Nullable Integer codeSize,
            String note) {
        static Entry of(Version version) {
            Version.Commit git = version.details().git();
            return new Entry(
                    version.reference(),
                    version.name(),
                    version.details().robot().digest(),
                    version.details().date(),
                    git == null ? null : git.commit(),
                    git == null ? null : git.dirty(),
                    version.details().codeSize(),
                    version.details().note());
        }
    }

    /** Scores against the same opponents' JARs, with the same weights, rules, engine and scoring. */
    public record LeagueScores(String league, Scoring scoring, List<String> conditions, List<Score> scores) {}

    /**
     * Over all the battles that the store has.
     *
     * @param reference null if an earlier version stored the battles, without the robot
     * @param score null while an opponent has no battle, since a mean over the others is no score for the league
     * @param unplayed how many opponents have none
     */
    public record Score(
            @Nullable String reference,
            String robot,
            int battles,
            @Nullable Interval score,
            int unplayed,
            List<Failure> failures) {}

    /** What scores must share to stand in one table. */
    private record Setting(Scoring scoring, List<String> opponents, List<Double> weights, List<String> conditions) {}

    private record Measured(Run run, Run.Side side, int number) {}

    public static History of(Store store) {
        Map<Setting, Map<List<String>, Measured>> settings = new LinkedHashMap<>();
        for (Run run : store.runs()) {
            for (Run.Side side : run.sides()) {
                List<String> matchups =
                        side.rows().stream().map(Run.Row::matchup).toList();
                List<String> conditions = matchups.stream()
                        .map(matchup -> store.label(matchup)
                                .map(Store.Label::conditions)
                                .orElse(""))
                        .toList();
                if (!conditions.stream().allMatch(String::isEmpty)) {
                    int number = store.versions().of(side).map(Version::number).orElse(0);
                    settings.computeIfAbsent(setting(run, side, conditions), unused -> new LinkedHashMap<>())
                            .putIfAbsent(matchups, new Measured(run, side, number));
                }
            }
        }
        DistinctNames titles = new DistinctNames();
        List<LeagueScores> leagues = new ArrayList<>();
        settings.forEach((setting, sides) -> leagues.add(new LeagueScores(
                titles.of(setting, sides.values().iterator().next().run.league()),
                setting.scoring,
                setting.conditions.stream()
                        .filter(words -> !words.isEmpty())
                        .distinct()
                        .toList(),
                scores(List.copyOf(sides.values()), store))));
        return new History(store.versions().all().stream().map(Entry::of).toList(), leagues);
    }

    private static Setting setting(Run run, Run.Side side, List<String> conditions) {
        // An earlier version stored the opponents' names alone, which do not show that two JARs are the same.
        List<String> opponents = side.opponentKeys().isEmpty()
                ? side.rows().stream().map(Run.Row::opponent).toList()
                : side.opponentKeys();
        return new Setting(
                run.scoring(),
                opponents,
                side.rows().stream().map(Run.Row::weight).toList(),
                conditions);
    }

    private static List<Score> scores(List<Measured> sides, Store store) {
        DistinctNames names = new DistinctNames();
        return sides.stream()
                .sorted(Comparator.comparingInt(Measured::number).reversed())
                .map(each -> {
                    Run.Side side = each.side;
                    List<Run.Row> rows =
                            side.rows().stream().map(Run.Row::withAllSeasons).toList();
                    Summary summary = Summary.of(
                            each.run, new Run.Side(side.robot(), rows, side.key(), side.opponentKeys()), store);
                    return new Score(
                            summary.reference(),
                            summary.reference() == null ? names.of(side, side.robot()) : side.robot(),
                            summary.battles(),
                            Optional.ofNullable(summary.overall())
                                    .filter(unused -> summary.unplayed().isEmpty())
                                    .map(Summary.Line::score)
                                    .orElse(null),
                            summary.unplayed().size(),
                            summary.failures());
                })
                .toList();
    }
}
