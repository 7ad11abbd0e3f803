package hardpoint.lab.specialize;

import hardpoint.lab.PartFailure;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Matchup;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.play.Runner;
import hardpoint.lab.store.Battle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Gives the runner battles against one opponent for as long as a stage's time lasts. */
final class BudgetedBattles {
    private static final int MAX_FAILURES = 3;
    /** The weight of the latest battle in the time that a round is expected to take. */
    private static final double TIME_SMOOTHING = 0.3;

    /** One battle to play, and where its share goes if it counts. */
    record Entry(Challenger robot, DoubleConsumer receiver) {}

    private final Runner runner;
    private final Schedule.Pairing pairing;
    private final Budget budget;
    private final Checkpoint.Clock clock;
    private final Runnable afterBattle;
    private int failures;

    BudgetedBattles(
            Runner runner, Schedule.Pairing pairing, Budget budget, Checkpoint.Clock clock, Runnable afterBattle) {
        this.runner = runner;
        this.pairing = pairing;
        this.budget = budget;
        this.clock = clock;
        this.afterBattle = afterBattle;
    }

    boolean hadFailures() {
        return failures > 0;
    }

    int rounds() {
        return pairing.rules().rounds();
    }

    int workers() {
        return runner.workers();
    }

    /** About how many whole battles fit before this share of the budget is spent. */
    double battlesUntil(double share) {
        return workers() * budget.until(share) / (clock.aRound * rounds());
    }

    /** Whether most of a battle fits before this share of the budget is spent. */
    boolean canRecord(double share) {
        return clock.aRound > 0 && hasTime(share, rounds());
    }

    private boolean hasTime(double share, int rounds) {
        return failures < MAX_FAILURES && budget.until(share) > clock.aRound * rounds / 2;
    }

    /** Brings a folder up to this many recordings, and returns the shares of the new ones. */
    List<Double> record(Challenger robot, int count, Path folder) {
        double before = budget.spent();
        Matchup matchup = runner.matchup(robot, pairing);
        Recorder.Recorded recorded = Recorder.record(runner, List.of(matchup), 0, count, false, folder);
        List<Battle> played = recorded.played().getOrDefault(pairing.title(), List.of());
        if (!played.isEmpty()) {
            // The first estimate came from a short battle in a cold worker, and can be three times too high.
            clock.aRound = (budget.spent() - before) / Math.ceil(played.size() / (double) workers()) / rounds();
        }
        failures += count - recorded.allFiles().size();
        stopIfFailed(matchup);
        return played.stream()
                .map(battle -> battle.score(Scoring.PERCENT_SCORE))
                .toList();
    }

    /** Starts no battle that would end well after this share of the budget, and abandons any at its very end. */
    void play(double share, int rounds, Supplier<Optional<Entry>> entries) {
        Schedule.Pairing sized = pairing.withRounds(rounds);
        Map<Runner.Job, Entry> underWay = new HashMap<>();
        runner.play(
                () -> (hasTime(share, rounds) ? entries.get() : Optional.<Entry>empty()).map(entry -> {
                    Matchup matchup = runner.matchup(entry.robot, sized);
                    stopIfFailed(matchup);
                    Runner.Job job = runner.newBattle(matchup);
                    underWay.put(job, entry);
                    return job;
                }),
                Duration.ofMillis((long) (1000 * budget.until(1))),
                (job, battle) -> {
                    Entry entry = Objects.requireNonNull(underWay.remove(job));
                    battle.ifPresent(counted -> {
                        clock.aRound +=
                                (counted.seconds() / rounds - clock.aRound) * (clock.aRound == 0 ? 1 : TIME_SMOOTHING);
                        entry.receiver.accept(counted.score(Scoring.PERCENT_SCORE));
                    });
                    failures += battle.isPresent() ? 0 : 1;
                    afterBattle.run();
                    stopIfFailed(job.matchup());
                });
    }

    private void stopIfFailed(Matchup matchup) {
        if (runner.hasFailed(matchup)) {
            throw new PartFailure("the base or a candidate failed, so there is no verdict");
        }
    }
}
