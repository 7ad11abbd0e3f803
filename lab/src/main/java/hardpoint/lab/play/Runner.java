package hardpoint.lab.play;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.RepeatCommand;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.Workers;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays every battle of every command, but for those that the store has, and stores each as it ends. */
public final class Runner {
    private static final Logger LOG = LoggerFactory.getLogger(Runner.class);
    /** After this many, the other seasons of a matchup would only fail too, and slowly. */
    private static final int MAX_FAILURES_IN_A_ROW = 2;
    /** A worker plays this many against one opponent, all but the first warm, before the rest of the league's turn. */
    private static final int SEASONS_IN_A_ROW = 8;
    /** Short enough to type, and so many that two runs all but never draw the same. */
    private static final long SEEDS = 1_000_000_000_000L;

    /**
     * One battle to play.
     *
     * @param season counted from 0
     * @param recording where to save its turns, which the store does not have, so it is played in any case
     * @param recordsFailure whether to save them also if the battle does not count
     */
    public record Job(Matchup matchup, int season, @Nullable Path recording, boolean recordsFailure) {
        public Job(Matchup matchup, int season) {
            this(matchup, season, null, false);
        }
    }

    private final Workers workers;
    private final Store store;
    private final Conditions conditions;
    private final Map<String, Long> drawnSeeds = new ConcurrentHashMap<>();
    private final Map<String, Integer> lastSeasons = new HashMap<>();
    /** By matchup and season, for each matchup that this command has asked for. */
    private final Map<String, Map<Integer, Failure>> failures = new LinkedHashMap<>();

    private BattleRequest.Detail detail = BattleRequest.Detail.SCORES;

    public Runner(Workers workers, Store store, Conditions conditions) {
        this.workers = workers;
        this.store = store;
        this.conditions = conditions;
    }

    public Store store() {
        return store;
    }

    /** How many battles run at once. */
    public int workers() {
        return workers.workers();
    }

    /** The {@code --seed} that repeats the battles played here. */
    public long seedOf(Robot challenger) {
        Long seed = conditions.seed();
        return seed != null
                ? seed
                : drawnSeeds.computeIfAbsent(
                        challenger.key(), key -> ThreadLocalRandom.current().nextLong(SEEDS));
    }

    /** From now on, asks the workers for what the robots print. */
    public void askForConsoles() {
        detail = BattleRequest.Detail.CONSOLE;
    }

    /** Also brings back the challenger's own earlier failures in it. Any others are dropped, and so played again. */
    public Matchup matchup(Challenger challenger, Schedule.Pairing pairing) {
        Matchup matchup = Matchup.of(challenger, pairing, conditions);
        if (failures.putIfAbsent(matchup.key(), new TreeMap<>()) == null) {
            store.failures(matchup.key()).forEach((season, failure) -> {
                if (failure.isFinal(conditions.patience())) {
                    report("not counted in an earlier run", matchup, season, failure);
                } else {
                    store.dropFailure(matchup.key(), season);
                }
            });
        }
        return matchup;
    }

    public List<Matchup> matchups(Challenger challenger, Schedule schedule) {
        return schedule.pairings().stream()
                .map(pairing -> matchup(challenger, pairing))
                .toList();
    }

    public List<Failure> failures() {
        return failures.values().stream()
                .flatMap(each -> each.values().stream())
                .toList();
    }

    /** Whether the challenger has ever spoilt one of its battles. */
    public boolean hasFailed(Matchup matchup) {
        return failuresOf(matchup).values().stream().anyMatch(Failure::challengerAtFault);
    }

    private Map<Integer, Failure> failuresOf(Matchup matchup) {
        return Objects.requireNonNull(failures.get(matchup.key()));
    }

    /** One that neither the store nor an earlier call has. */
    public Job newBattle(Matchup matchup) {
        return new Job(
                matchup,
                lastSeasons.compute(matchup.key(), (key, last) -> last == null ? store.nextSeason(key) : last + 1));
    }

    /** Brings a challenger up to these seasons of a league, and makes that the store's latest run. */
    public Run playSeasons(Challenger challenger, Schedule schedule, int firstSeason, int seasons, Shard shard) {
        List<Matchup> matchups = matchups(challenger, schedule);
        Run run = Run.begin(
                schedule,
                List.of(Matchup.side(matchups, index -> matchups.get(index).row(firstSeason, seasons))));
        store.remember(run);
        List<Job> jobs = new ArrayList<>();
        for (int index = 0; index < matchups.size(); index++) {
            for (int season = firstSeason; season < firstSeason + seasons; season++) {
                if (shard.plays(season, index, matchups.size())) {
                    jobs.add(new Job(matchups.get(index), season));
                }
            }
        }
        try (Progress progress = new Progress("battles", jobs.size())) {
            playAll(jobs, (job, battle) -> progress.step());
        }
        return run;
    }

    /** Plays them in the order that is quickest, and gives up on a matchup that keeps failing. */
    public void playAll(List<Job> jobs, BiConsumer<Job, Optional<Battle>> receiver) {
        // Big robots tend to be slow, and starting them first keeps every worker busy to the end.
        Comparator<Job> order = Comparator.comparingInt(Job::season)
                .thenComparingLong(job ->
                        -job.matchup.pairing().opponents().get(0).jar().toFile().length())
                .thenComparing(job -> job.matchup.pairing().title());
        BattleQueue<Job> waiting = new BattleQueue<>(
                jobs.stream().sorted(order).toList(),
                job -> List.of(job.matchup.pairing().title(), job.season / SEASONS_IN_A_ROW));
        Multiset<String> failuresInARow = HashMultiset.create();
        play(
                () -> waiting.next(job -> failuresInARow.count(job.matchup.key()) < MAX_FAILURES_IN_A_ROW),
                job -> job,
                Tasks.NO_LIMIT,
                (job, battle) -> {
                    String key = job.matchup.key();
                    failuresInARow.setCount(key, battle.isPresent() ? 0 : failuresInARow.count(key) + 1);
                    waiting.finished(job);
                    receiver.accept(job, battle);
                });
    }

    /**
     * Asks for an item whenever a worker is free, until there is none and all are done. At the limit, the rest are
     * abandoned. The receiver takes each item's battle as it ends, or nothing if it did not count.
     */
    public <T> void play(
            Supplier<Optional<T>> items,
            Function<T, Job> jobOf,
            Duration limit,
            BiConsumer<T, Optional<Battle>> receiver) {
        workers.stream(
                () -> nextToPlay(items, jobOf, receiver),
                limit,
                jobOf.andThen(this::request),
                (item, outcome) -> receiver.accept(item, keep(jobOf.apply(item), outcome)));
    }

    /** Answers from the store for as long as it can. */
    private <T> Optional<T> nextToPlay(
            Supplier<Optional<T>> items, Function<T, Job> jobOf, BiConsumer<T, Optional<Battle>> receiver) {
        for (Optional<T> item = items.get(); item.isPresent(); item = items.get()) {
            Job job = jobOf.apply(item.get());
            boolean failed = failuresOf(job.matchup).containsKey(job.season);
            Battle stored = failed || job.recording != null
                    ? null
                    : store.battles(job.matchup.key(), job.season, 1).get(job.season);
            if (!failed && stored == null) {
                return item;
            }
            receiver.accept(item.get(), Optional.ofNullable(stored));
        }
        return Optional.empty();
    }

    private BattleRequest request(Job job) {
        Robot challenger = job.matchup.challenger().robot();
        return job.matchup
                .pairing()
                .request(
                        challenger,
                        seedOf(challenger),
                        job.season,
                        conditions.stoppedClock(),
                        conditions.keepData(),
                        job.recording == null ? detail : BattleRequest.Detail.LOG);
    }

    private Optional<Battle> keep(Job job, BattleOutcome outcome) {
        Matchup matchup = job.matchup;
        Schedule.Pairing pairing = matchup.pairing();
        Robot challenger = matchup.challenger().robot();
        long seed = seedOf(challenger);
        String repeat =
                RepeatCommand.arguments(pairing.words(), pairing.rules(), conditions.options(), seed, job.season);
        boolean counts = outcome.status() == BattleOutcome.Status.COMPLETE;
        Optional<Battle> battle = Optional.empty();
        if (counts) {
            battle = Optional.of(Battle.of(outcome, pairing.rules().rounds(), seed, repeat));
            store.add(matchup.label(), Map.of(job.season, battle.get()), Map.of());
        } else {
            Failure failure = new Failure(
                    challenger.name(),
                    pairing.title(),
                    outcome.status(),
                    outcome.problem(),
                    outcome.culprit() == 0,
                    conditions.patience(),
                    repeat);
            store.add(matchup.label(), Map.of(), Map.of(job.season, failure));
            report("not counted", matchup, job.season, failure);
        }
        if (job.recording != null && outcome.log() != null && (counts || job.recordsFailure)) {
            Recorder.write(job, outcome, seed, repeat);
        }
        return battle;
    }

    private void report(String heading, Matchup matchup, int season, Failure failure) {
        failuresOf(matchup).put(season, failure);
        String command = matchup.challenger().command(failure.repeat());
        LOG.warn("{}: {}{}", heading, failure, command.isEmpty() ? "" : "\n  To fight it again: " + command);
    }
}
