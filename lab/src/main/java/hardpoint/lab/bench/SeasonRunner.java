package hardpoint.lab.bench;

import hardpoint.assembly.UserError;
import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Matchup;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays the battles that a store lacks. */
public final class SeasonRunner {
    private static final Logger LOG = LoggerFactory.getLogger(SeasonRunner.class);

    /** After this many, the other seasons of a matchup would only fail too, and slowly. */
    private static final int MAX_FAILURES_IN_A_ROW = 2;

    /** A worker plays this many against one opponent, all but the first warm, before the rest of the league's turn. */
    private static final int SEASONS_IN_A_ROW = 8;

    /** Short enough to type, and so many that two runs all but never draw the same. */
    private static final long SEEDS = 1_000_000_000_000L;

    /** A battle that does not count. */
    public record Failure(
            String robot, String opponent, BattleOutcome.Status status, String problem, boolean challengerAtFault) {
        /** Logs it as it happens, too. */
        public static Failure report(Robot robot, Schedule.Pairing pairing, BattleOutcome outcome) {
            // A hung robot is known only by its name, in which the engine numbers copies.
            boolean hung = outcome.status() == BattleOutcome.Status.HUNG
                    && Stream.of(",", " held", " (1)")
                            .anyMatch(end -> outcome.problem().startsWith(robot.name() + end));
            Failure failure = new Failure(
                    robot.name(), pairing.title(), outcome.status(), outcome.problem(), hung || outcome.culprit() == 0);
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
    private final @Nullable Long seed;
    private final Map<String, Long> drawnSeeds = new ConcurrentHashMap<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Map<Matchup, Integer> failuresInARow = new HashMap<>();
    private final Set<PendingBattle> failed = new HashSet<>();
    private final String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    private BattleRequest.Detail detail = BattleRequest.Detail.SCORES;
    private boolean stopsWhenBenched;

    public SeasonRunner(WorkerPool pool, Store store, boolean keepData) {
        this(pool, store, keepData, null);
    }

    /** @param seed null to draw one for each challenger */
    public SeasonRunner(WorkerPool pool, Store store, boolean keepData, @Nullable Long seed) {
        this.pool = pool;
        this.store = store;
        this.keepData = keepData;
        this.seed = seed;
    }

    public static long drawSeed() {
        return ThreadLocalRandom.current().nextLong(SEEDS);
    }

    /** The {@code --seed} that repeats the battles played here. */
    public long seedOf(Robot challenger) {
        return seed != null ? seed : drawnSeeds.computeIfAbsent(challenger.key(), key -> drawSeed());
    }

    /** From now on, starts no more battles once a part of a challenger has been benched. */
    public void stopWhenBenched() {
        stopsWhenBenched = true;
    }

    /** From now on, passes on what the robots print. */
    public void showConsoles(Consumer<ConsoleText> receiver) {
        detail = BattleRequest.Detail.CONSOLE;
        pool.sendConsolesTo(receiver);
    }

    public Store store() {
        return store;
    }

    public List<Failure> failures() {
        return List.copyOf(failures);
    }

    public Run play(List<Robot> challengers, Schedule schedule, int seasons) {
        return play(challengers, schedule, seasons, Shard.WHOLE);
    }

    public Run play(List<Robot> challengers, Schedule schedule, int seasons, Shard shard) {
        List<Integer> each = Collections.nCopies(schedule.pairings().size(), seasons);
        return play(challengers, schedule, Collections.nCopies(challengers.size(), each), shard);
    }

    /** Brings each challenger up to its number of seasons of each pairing. They take turns, so drift hits all alike. */
    Run play(List<Robot> challengers, Schedule schedule, List<List<Integer>> seasonsOfEach, Shard shard) {
        Set<PendingBattle> missing = new LinkedHashSet<>();
        int setAside = 0;
        List<Run.Side> sides = new ArrayList<>();
        for (Robot challenger : challengers) {
            List<Integer> seasons = seasonsOfEach.get(sides.size());
            List<Run.Row> rows = new ArrayList<>();
            for (int index = 0; index < seasons.size(); index++) {
                Schedule.Pairing pairing = schedule.pairings().get(index);
                if (keepData) {
                    checkDataFolders(challenger, pairing);
                }
                Matchup matchup = Matchup.of(challenger, pairing, pool.engineKey(), keepData, seed);
                rows.add(matchup.row(seasons.get(index)));
                Map<Integer, Battle> battles = store.battles(matchup.key(), seasons.get(index));
                for (int season = 0; season < seasons.get(index); season++) {
                    Battle battle = battles.get(season);
                    if (shard.plays(season, index, seasons.size()) && (battle == null || battle.doubtful())) {
                        missing.add(new PendingBattle(matchup, season));
                        if (battle != null) {
                            store.setAside(matchup.key(), season);
                            setAside++;
                        }
                    }
                }
            }
            sides.add(new Run.Side(challenger.name(), rows, challenger.key(), opponentKeys(schedule)));
        }
        if (setAside > 0) {
            LOG.warn(
                    "{} battles stored by an earlier Hardpoint show signs of a benched part, a crash or a sentry, and are"
                            + " played again; the old rows are kept in the store's table set_aside",
                    setAside);
        }
        missing.removeAll(failed);
        Run run = new Run(schedule.name(), schedule.scoring(), sides, null, started);
        store.remember(run);
        // Big robots tend to be slow, and starting them first keeps every worker busy to the end.
        fight(missing.stream()
                .sorted(Comparator.comparingInt(PendingBattle::season)
                        .thenComparingLong(battle -> -battle.matchup
                                .pairing()
                                .opponents()
                                .get(0)
                                .jar()
                                .toFile()
                                .length())
                        .thenComparing(battle -> battle.matchup.pairing().title()))
                .toList());
        return run;
    }

    private static List<String> opponentKeys(Schedule schedule) {
        return schedule.pairings().stream()
                .flatMap(pairing -> pairing.opponents().stream())
                .map(Robot::key)
                .toList();
    }

    private static void checkDataFolders(Robot challenger, Schedule.Pairing pairing) {
        Map<String, String> digests = new HashMap<>();
        Stream.concat(Stream.of(challenger), pairing.opponents().stream())
                .flatMap(robot -> robot.members().isEmpty() ? Stream.of(robot) : robot.members().stream())
                .forEach(robot -> {
                    if (!digests.computeIfAbsent(robot.className(), name -> robot.digest())
                            .equals(robot.digest())) {
                        throw new UserError("--keep-data cannot be used where two builds of " + robot.className()
                                + " meet in one battle, since Robocode gives them one data folder");
                    }
                });
    }

    private void fight(List<PendingBattle> battles) {
        BattleQueue<PendingBattle> waiting = new BattleQueue<>(
                battles, battle -> List.of(battle.matchup.pairing(), battle.season / SEASONS_IN_A_ROW));
        try (Progress progress = new Progress("battles", battles.size())) {
            pool.stream(() -> next(waiting), Tasks.NO_LIMIT, this::request, (battle, outcome) -> {
                waiting.finished(battle);
                keep(battle, outcome);
                progress.step();
            });
        }
    }

    private Optional<PendingBattle> next(BattleQueue<PendingBattle> waiting) {
        boolean stopped = stopsWhenBenched
                && failures.stream()
                        .anyMatch(failure ->
                                failure.challengerAtFault && failure.status == BattleOutcome.Status.PART_BENCHED);
        return stopped
                ? Optional.empty()
                : waiting.next(battle -> failuresInARow.getOrDefault(battle.matchup, 0) < MAX_FAILURES_IN_A_ROW);
    }

    private BattleRequest request(PendingBattle battle) {
        Robot challenger = battle.matchup.challenger();
        return battle.matchup.pairing().request(challenger, keepData, detail, seedOf(challenger), battle.season);
    }

    private void keep(PendingBattle battle, BattleOutcome outcome) {
        Matchup matchup = battle.matchup;
        if (outcome.status() == BattleOutcome.Status.COMPLETE) {
            failuresInARow.remove(matchup);
            int rounds = matchup.pairing().rules().rounds();
            store.add(matchup.label(), Map.of(battle.season, Battle.of(outcome, rounds, seedOf(matchup.challenger()))));
            return;
        }
        failed.add(battle);
        failuresInARow.merge(matchup, 1, Integer::sum);
        failures.add(Failure.report(matchup.challenger(), matchup.pairing(), outcome));
    }
}
