package hardpoint.lab.specialize;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** The time for one opponent, which counts what earlier runs spent, and the battles that fit in each stage of it. */
final class BudgetedBattles {
    /** After this many, no battle is started. */
    static final int MAX_FAILURES = 3;
    /** The weight of the latest battle in the time that a round is expected to take. */
    private static final double TIME_SMOOTHING = 0.3;

    /** One battle to play, and where its share goes if it counts. */
    record Entry(Challenger robot, DoubleConsumer receiver) {}

    private final Runner runner;
    private final Schedule.Pairing pairing;
    private final Duration length;
    private final Checkpoint.Clock clock;
    private final Runnable afterBattle;
    private final Stopwatch thisRun;
    private final double spentBefore;
    /** Those against other opponents. */
    private final int failuresBefore;

    BudgetedBattles(
            Runner runner,
            Schedule.Pairing pairing,
            Duration length,
            Checkpoint.Clock clock,
            Ticker ticker,
            Runnable afterBattle) {
        this.runner = runner;
        this.pairing = pairing;
        this.length = length;
        this.clock = clock;
        this.afterBattle = afterBattle;
        thisRun = Stopwatch.createStarted(ticker);
        spentBefore = clock.spent;
        failuresBefore = runner.failures().size();
    }

    /** In seconds. */
    double spent() {
        return spentBefore + thisRun.elapsed().toNanos() / 1e9;
    }

    double shareSpent() {
        return spent() * 1000 / length.toMillis();
    }

    /** The seconds until this share of the budget is spent; negative after. */
    double until(double share) {
        return share * length.toMillis() / 1000 - spent();
    }

    /** The battles that did not count. */
    int failures() {
        return runner.failures().size() - failuresBefore;
    }

    int rounds() {
        return pairing.rules().rounds();
    }

    int workers() {
        return runner.workers();
    }

    /** About how many whole battles fit in the rest of the budget. */
    double battlesLeft() {
        return workers() * until(1) / (clock.aRound * rounds());
    }

    /** Whether most of a battle fits before this share of the budget is spent. */
    boolean canRecord(double share) {
        return clock.aRound > 0 && hasTime(share, rounds());
    }

    private boolean hasTime(double share, int rounds) {
        return failures() < MAX_FAILURES && until(share) > clock.aRound * rounds / 2;
    }

    /** Brings a folder up to this many recordings, and returns the shares of the new ones. */
    List<Double> record(Challenger robot, int count, Path folder) {
        double before = spent();
        Matchup matchup = runner.matchup(robot, pairing);
        Collection<Battle> played = Recorder.record(runner, List.of(matchup), 0, count, false, folder)
                .played()
                .values();
        if (!played.isEmpty()) {
            // The first estimate came from a short battle in a cold worker, and can be three times too high.
            clock.aRound = (spent() - before) / Math.ceil(played.size() / (double) workers()) / rounds();
        }
        stopIfFailed(matchup);
        return played.stream()
                .map(battle -> battle.score(Scoring.PERCENT_SCORE))
                .toList();
    }

    /** Starts no battle that would end well after this share of the budget, and abandons any at its very end. */
    void play(double share, int rounds, Supplier<Optional<Entry>> entries) {
        runner.play(
                () -> (hasTime(share, rounds) ? entries.get() : Optional.<Entry>empty()).map(entry -> {
                    Matchup matchup = runner.matchup(entry.robot, pairing.withRounds(rounds));
                    stopIfFailed(matchup);
                    return Map.entry(runner.newBattle(matchup), entry.receiver);
                }),
                Map.Entry::getKey,
                Duration.ofMillis((long) (1000 * until(1))),
                (job, battle) -> {
                    battle.ifPresent(counted -> {
                        clock.aRound +=
                                (counted.seconds() / rounds - clock.aRound) * (clock.aRound == 0 ? 1 : TIME_SMOOTHING);
                        job.getValue().accept(counted.score(Scoring.PERCENT_SCORE));
                    });
                    afterBattle.run();
                    stopIfFailed(job.getKey().matchup());
                });
    }

    private void stopIfFailed(Matchup matchup) {
        if (runner.hasFailed(matchup)) {
            throw new PartFailure("the base or a candidate failed, so there is no verdict");
        }
    }
}
