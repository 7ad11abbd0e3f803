package hardpoint.lab.bench;

import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays the battles that a store lacks. */
public final class SeasonRunner {
    private static final Logger LOG = LoggerFactory.getLogger(SeasonRunner.class);

    /** After this many, the other seasons of a matchup would only fail too, and slowly. */
    private static final int MAX_FAILURES_IN_A_ROW = 2;

    /** A battle that does not count. */
    public record Failure(String robot, String opponent, BattleOutcome.Status status, String problem) {
        /** Logs it as it happens, too. */
        public static Failure report(Robot robot, Schedule.Pairing pairing, BattleOutcome outcome) {
            Failure failure = new Failure(robot.name(), pairing.label(), outcome.status(), outcome.problem());
            LOG.warn("not counted: {}", failure);
            return failure;
        }

        @Override
        public String toString() {
            return robot + " against " + opponent + ": "
                    + status.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + problem;
        }
    }

    private record PendingBattle(Matchup matchup, int season) {}

    private final WorkerPool pool;
    private final Store store;
    private final boolean keepData;
    private final String engineKey;
    private final List<Failure> failures = new ArrayList<>();
    private final Map<Matchup, Integer> failuresInARow = new HashMap<>();
    private final Set<PendingBattle> failed = new HashSet<>();

    public SeasonRunner(WorkerPool pool, Store store, boolean keepData) {
        this.pool = pool;
        this.store = store;
        this.keepData = keepData;
        engineKey = pool.engine().key();
    }

    public Store store() {
        return store;
    }

    public List<Failure> failures() {
        return List.copyOf(failures);
    }

    public Run play(List<Robot> challengers, Schedule schedule, int seasons) {
        return play(
                challengers, schedule, Collections.nCopies(schedule.pairings().size(), seasons), Shard.WHOLE);
    }

    /** Brings each challenger up to a number of seasons of each bout. Challengers take turns, so drift hits all alike. */
    public Run play(List<Robot> challengers, Schedule schedule, List<Integer> seasons, Shard shard) {
        Set<PendingBattle> missing = new LinkedHashSet<>();
        List<Run.Side> sides = new ArrayList<>();
        for (Robot challenger : challengers) {
            List<Run.Row> rows = new ArrayList<>();
            for (int index = 0; index < seasons.size(); index++) {
                Schedule.Pairing pairing = schedule.pairings().get(index);
                Matchup matchup = Matchup.of(challenger, pairing, engineKey, keepData);
                rows.add(new Run.Row(
                        pairing.label(), pairing.group(), pairing.weight(), matchup.key(), seasons.get(index)));
                Set<Integer> stored = new HashSet<>(store.seasons(matchup.key()));
                int place = index;
                IntStream.range(0, seasons.get(index))
                        .filter(season -> !stored.contains(season) && shard.plays(season, place, seasons.size()))
                        .forEach(season -> missing.add(new PendingBattle(matchup, season)));
            }
            sides.add(new Run.Side(challenger.name(), rows));
        }
        missing.removeAll(failed);
        Run run = new Run(schedule.name(), schedule.scoring(), sides, null);
        store.remember(run);
        // Big robots tend to be slow, and starting them first keeps every worker busy to the end.
        fight(missing.stream()
                .sorted(Comparator.comparingInt(PendingBattle::season)
                        .thenComparingLong(fixture -> -fixture.matchup
                                .pairing()
                                .opponents()
                                .get(0)
                                .jar()
                                .toFile()
                                .length())
                        .thenComparing(fixture -> fixture.matchup.pairing().label()))
                .toList());
        return run;
    }

    private void fight(List<PendingBattle> fixtures) {
        Deque<PendingBattle> waiting = new ArrayDeque<>(fixtures);
        try (Progress progress = new Progress("battles", fixtures.size())) {
            pool.stream(
                    () -> {
                        while (!waiting.isEmpty()
                                && failuresInARow.getOrDefault(waiting.getFirst().matchup, 0)
                                        >= MAX_FAILURES_IN_A_ROW) {
                            waiting.removeFirst();
                        }
                        return Optional.ofNullable(waiting.pollFirst());
                    },
                    Tasks.NO_LIMIT,
                    fixture -> fixture.matchup
                            .pairing()
                            .request(fixture.matchup.challenger(), keepData, BattleRequest.Detail.SCORES),
                    (fixture, outcome) -> {
                        keep(fixture, outcome);
                        progress.step();
                    });
        }
    }

    private void keep(PendingBattle fixture, BattleOutcome outcome) {
        Matchup matchup = fixture.matchup;
        if (outcome.status() == BattleOutcome.Status.COMPLETE) {
            failuresInARow.remove(matchup);
            store.add(
                    matchup.label(),
                    Map.of(
                            fixture.season,
                            Battle.of(outcome, matchup.pairing().rules().rounds())));
            return;
        }
        failed.add(fixture);
        failuresInARow.merge(matchup, 1, Integer::sum);
        failures.add(Failure.report(matchup.challenger(), matchup.pairing(), outcome));
    }
}
