package hardpoint.lab.store;

import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableMap;
import hardpoint.lab.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.league.TestBed;
import hardpoint.lab.stats.Judgement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code bench} or {@code compare} asked for, as the store keeps it in JSON, so that it can be reported.
 *
 * @param sides one for a bench; A and B for a comparison
 * @param started an ISO 8601 instant; null if an earlier version stored the run
 * @param testBed null unless the league stands for a rumble
 */
public record Run(
        String league,
        Scoring scoring,
        List<Side> sides,
        @Nullable Judgement result,
        @Nullable String started,
        @Nullable TestBed testBed) {
    public Run {
        Objects.requireNonNull(league, "no league");
        Objects.requireNonNull(scoring, "no scoring");
        sides = List.copyOf(Objects.requireNonNull(sides, "no sides"));
        Preconditions.checkArgument(!sides.isEmpty(), "no sides");
    }

    /**
     * One challenger's part of a run.
     *
     * @param key the challenger's; null if an earlier version stored the run
     * @param opponentKeys those of all rows in order; empty likewise
     */
    public record Side(
            String robot, List<Row> rows, @Nullable String key, List<String> opponentKeys) {
        public Side {
            opponentKeys = List.copyOf(Objects.requireNonNullElse(opponentKeys, List.of()));
            Objects.requireNonNull(robot, "no robot");
            rows = List.copyOf(Objects.requireNonNull(rows, "no rows"));
            Preconditions.checkArgument(!rows.isEmpty(), "no rows");
        }
    }

    /**
     * @param matchup the key of its battles in the store, of which the run uses {@code seasons} from the first on
     * @param names each opponent's
     * @param groups its weight in each group that lists it
     */
    public record Row(
            String opponent,
            String group,
            double weight,
            String matchup,
            int firstSeason,
            int seasons,
            List<String> names,
            Map<String, Double> groups) {
        /** Runs stored by earlier versions have no names and no groups. */
        public Row {
            Objects.requireNonNull(opponent, "no opponent");
            Objects.requireNonNull(group, "no group");
            Objects.requireNonNull(matchup, "no matchup");
            Preconditions.checkArgument(weight > 0, "no weight");
            names = List.copyOf(Objects.requireNonNullElse(names, List.of(opponent.split(", "))));
            groups = ImmutableMap.copyOf(Objects.requireNonNullElse(groups, Map.of(group, weight)));
        }

        /** The same row over every battle that the store has of it. */
        public Row withAllSeasons() {
            return new Row(opponent, group, weight, matchup, 0, Integer.MAX_VALUE, names, groups);
        }
    }

    public static Run begin(Schedule schedule, List<Side> sides) {
        return new Run(
                schedule.name(),
                schedule.scoring(),
                sides,
                null,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                schedule.testBed());
    }

    /** The same for every run of these matchups. */
    String key() {
        return Digest.ofText(scoring
                + sides.stream()
                        .flatMap(side -> side.rows.stream())
                        .map(Row::matchup)
                        .collect(Collectors.joining()));
    }

    public Run concluded(Judgement conclusion) {
        return new Run(league, scoring, sides, conclusion, started, testBed);
    }
}
