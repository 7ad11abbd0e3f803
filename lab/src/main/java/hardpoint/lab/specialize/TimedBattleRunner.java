package hardpoint.lab.specialize;

import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays battles against one opponent for as long as a stage's time lasts. */
final class TimedBattleRunner {
    private static final int MAX_FAILURES = 3;

    /** One battle to play, and where its share goes. */
    record Entry(Robot robot, java.util.function.DoubleConsumer receiver) {}

    private final WorkerPool pool;
    private final Schedule.Pairing pairing;
    private final Budget budget;
    private final Runnable afterBattle;
    private final Checkpoint.Clock clock;
    private int failures;

    TimedBattleRunner(
            WorkerPool pool, Schedule.Pairing pairing, Budget budget, Checkpoint.Clock clock, Runnable afterBattle) {
        this.clock = clock;
        this.pool = pool;
        this.pairing = pairing;
        this.budget = budget;
        this.afterBattle = afterBattle;
    }

    boolean hadFailures() {
        return failures > 0;
    }

    int rounds() {
        return pairing.rules().rounds();
    }

    /** How many whole battles would fit before this share of the budget is spent. */
    int battlesUntil(double share) {
        return clock.aRound == 0 || failures >= MAX_FAILURES
                ? 0
                : pool.workers() * (int) Math.min(1000, budget.until(share) / (clock.aRound * rounds()));
    }

    /** Starts no battle that would end well after this share of the budget, and abandons any at its very end. */
    void play(double share, int rounds, Supplier<Optional<Entry>> entries) {
        Schedule.Pairing sized =
                new Schedule.Pairing(pairing.opponents(), "", pairing.rules().withRounds(rounds), 1);
        pool.stream(
                () -> failures < MAX_FAILURES && budget.until(share) > clock.aRound * rounds / 2
                        ? entries.get()
                        : Optional.empty(),
                Duration.ofMillis((long) (1000 * budget.until(1))),
                entry -> sized.request(entry.robot, false, BattleRequest.Detail.SCORES),
                (entry, outcome) -> {
                    if (outcome.status() == BattleOutcome.Status.COMPLETE) {
                        clock.aRound += (outcome.seconds() / rounds - clock.aRound) * (clock.aRound == 0 ? 1 : 0.3);
                        entry.receiver.accept(Battle.of(outcome, rounds).score(Scoring.PERCENT_SCORE));
                    } else {
                        failures++;
                        SeasonRunner.Failure.report(entry.robot, pairing, outcome);
                    }
                    afterBattle.run();
                });
    }
}
