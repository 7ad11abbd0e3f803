package hardpoint.lab.specialize;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import hardpoint.assembly.UserError;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Matchup;
import hardpoint.lab.play.Runner;
import hardpoint.lab.store.Battle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Searches for all opponents' modes at once. The base meets each opponent once. After that, batches of battles go where
 * the most points are left to win for the time that they take.
 */
final class ModeSearch {
    private static final Logger LOG = LoggerFactory.getLogger(ModeSearch.class);
    /** In points of share. A table that gains less is not worth the battles that confirm it. */
    private static final double LEAST_GAIN = 0.2;

    private static final int MAX_BATCH = 64;
    /** In a larger league, the first battles would train more memory than a robot holds. */
    private static final int MAX_RECORDED_OPPONENTS = 100;
    /** Half of what a loadout may have, which leaves room for a batch that is under way. */
    private static final long MEMORY_BYTES = 8 << 20;
    /** Against one opponent. By then a memory has little more to learn. */
    private static final int MAX_RECORDED_BATTLES = 12;

    private record Attempt(Opponent opponent, List<Mode> modes) {}

    private final VariantBuilder builder;
    private final Runner runner;
    private final List<Opponent> opponents;
    private final List<Mode> modes;
    private final double budget;
    private final Stopwatch sinceCharged;

    ModeSearch(VariantBuilder builder, Runner runner, Schedule schedule, double budget, Ticker ticker) {
        sinceCharged = Stopwatch.createStarted(ticker);
        this.builder = builder;
        this.runner = runner;
        this.budget = budget;
        modes = builder.modes();
        if (modes.isEmpty()) {
            throw new UserError(
                    "the loadout has no settings to vary, no part that remembers and no other parts to choose"
                            + " from. Give its parts settings, or try --shipped");
        }
        opponents = builder.opponents(schedule, runner);
    }

    /** In seconds, with the earlier runs. */
    double spent() {
        return opponents.stream().mapToDouble(Opponent::secondsSpent).sum();
    }

    List<Opponent> opponents() {
        return opponents;
    }

    Shortlist run() {
        // Fails now, rather than after the first battles, if the folder cannot be written.
        opponents.get(0).add(List.of(), 0);
        while (true) {
            learn();
            Map<Opponent, Belief> beliefs = beliefs();
            Shortlist shortlist = Shortlist.of(favoured(beliefs), budget, runner.workers());
            double left = budget - shortlist.secondsToKeep(budget) - spent();
            List<Attempt> batch = left <= 0 ? List.of() : nextBatch(beliefs, left);
            if (batch.isEmpty()) {
                return shortlist;
            }
            LOG.info(
                    "{} battles in {} s; {} of {} opponents met, and {} have a variant",
                    opponents.stream().mapToInt(each -> each.trials().size()).sum(),
                    Math.round(spent()),
                    beliefs.size(),
                    opponents.size(),
                    shortlist.variants().size());
            play(batch, spent() + left);
        }
    }

    private Map<Opponent, Belief> beliefs() {
        List<Opponent> met = opponents.stream()
                .filter(each -> !each.trials().isEmpty() && !each.hasFailed())
                .toList();
        ModeEffects effects = new ModeEffects(modes, Lists.transform(met, Opponent::battles));
        return Maps.toMap(met, each -> effects.about(each.battles()));
    }

    private static List<VariantResult> favoured(Map<Opponent, Belief> beliefs) {
        List<VariantResult> variants = new ArrayList<>();
        beliefs.forEach((opponent, belief) -> {
            List<Mode> winners = belief.winners(opponent::allows);
            Map<String, Object> table = opponent.table(winners);
            VariantResult variant = new VariantResult(
                    opponent.name(),
                    opponent.pairing.weight(),
                    belief.baseShare(),
                    belief.gains(winners),
                    opponent.secondsABattle(),
                    table);
            if (variant.gain() >= LEAST_GAIN && 100 - variant.base() >= Opponent.LEAST_CONCEDED) {
                // Half the gain, since the battles that chose it overrate it.
                table.put("expect", Math.floor(variant.base() + variant.gain() / 2));
                variants.add(variant);
            }
        });
        return variants;
    }

    private List<Attempt> nextBatch(Map<Opponent, Belief> beliefs, double seconds) {
        List<Attempt> batch = new ArrayList<>();
        opponents.stream()
                .filter(each -> each.isOpen() && each.trials().isEmpty())
                .sorted(Comparator.comparingDouble(each -> -each.pairing.weight()))
                .limit(Math.max(MAX_BATCH, runner.workers()))
                .forEach(unmet -> batch.add(new Attempt(unmet, List.of())));
        if (!batch.isEmpty()) {
            return batch;
        }
        Multiset<Opponent> battles = HashMultiset.create();
        beliefs.keySet().forEach(each -> battles.add(each, each.trials().size()));
        RandomGenerator random =
                new SplittableRandom(runner.seedOf(builder.baseRobot().robot()) + battles.size());
        Map<Opponent, Double> worth = Maps.toMap(
                Sets.filter(beliefs.keySet(), each -> each.isOpen() && each.conceded() >= Opponent.LEAST_CONCEDED),
                each -> each.pairing.weight() * each.conceded() / each.secondsABattle());
        int size = Math.max(2 * runner.workers(), Math.min(MAX_BATCH, worth.size() / 3));
        double left = seconds * runner.workers();
        while (batch.size() < size) {
            double longest = Math.min(seconds, left);
            Optional<Opponent> next = worth.keySet().stream()
                    .filter(each -> each.secondsABattle() <= longest)
                    .max(Comparator.comparingDouble(each -> worth.getOrDefault(each, 0.0) / battles.count(each)));
            if (next.isEmpty()) {
                break;
            }
            Opponent opponent = next.get();
            battles.add(opponent);
            left -= opponent.secondsABattle();
            batch.add(new Attempt(
                    opponent, Objects.requireNonNull(beliefs.get(opponent)).draw(opponent::allows, random)));
        }
        batch.sort(Comparator.comparingDouble(attempt -> -attempt.opponent.secondsABattle()));
        return batch;
    }

    /** Starts no battle once this much time is spent, and abandons any at the end of the budget. */
    private void play(List<Attempt> batch, double until) {
        boolean hasRoom = modes.contains(Mode.MEMORY)
                && opponents.stream().mapToLong(Opponent::memoryBytes).sum() < MEMORY_BYTES;
        Queue<Attempt> waiting = new ArrayDeque<>(batch);
        runner.play(
                () -> Optional.ofNullable(spent() < until ? waiting.poll() : null)
                        .map(attempt -> Map.entry(attempt, job(attempt, hasRoom))),
                Map.Entry::getValue,
                Duration.ofMillis(1 + (long) (1000 * (budget - spent()))),
                (played, battle) -> receive(played.getKey(), played.getValue(), battle));
        charge(batch.get(0).opponent, List.of());
    }

    private Runner.Job job(Attempt attempt, boolean hasRoom) {
        Opponent opponent = attempt.opponent;
        int played = opponent.trials().size();
        boolean recorded = hasRoom
                && played < MAX_RECORDED_BATTLES
                && (played > 0 || opponents.size() <= MAX_RECORDED_OPPONENTS)
                && attempt.modes.stream().noneMatch(mode -> mode.kind() == Mode.Kind.LOADOUT);
        Matchup matchup = runner.matchup(
                builder.candidate(opponent.name(), opponent.table(attempt.modes), recorded), opponent.pairing);
        int season = runner.newBattle(matchup).season();
        return new Runner.Job(matchup, season, recorded ? builder.temp.fresh() : null, false);
    }

    private void receive(Attempt attempt, Runner.Job job, Optional<Battle> battle) {
        boolean failed = runner.hasFailed(job.matchup());
        if (battle.isEmpty() || failed) {
            attempt.opponent.lostABattle(failed);
        }
        charge(
                attempt.opponent,
                battle.filter(counted -> !failed).stream()
                        .map(counted -> new Notes.Trial(
                                Mode.labels(attempt.modes),
                                counted.score(Scoring.PERCENT_SCORE),
                                counted.robots().get(0).bulletDamage() / counted.rounds(),
                                counted.seconds()))
                        .toList());
        Path recording = job.recording();
        if (recording != null && Files.exists(recording) && !failed) {
            attempt.opponent.keep(recording);
        }
    }

    private void charge(Opponent opponent, List<Notes.Trial> trials) {
        opponent.add(trials, sinceCharged.elapsed().toNanos() / 1e9);
        sinceCharged.reset().start();
    }

    /** Replay runs on this machine, wherever the workers are. */
    private void learn() {
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            tasks.forEach(
                    opponents.stream()
                            .filter(each -> !each.recordings().isEmpty())
                            .toList(),
                    opponent -> {
                        opponent.learn(builder, modes);
                        return opponent;
                    },
                    (opponent, same) -> charge(opponent, List.of()));
        }
    }
}
