package hardpoint.lab.specialize;

import hardpoint.lab.bench.Lab;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Battle;
import hardpoint.worker.Outcome;
import hardpoint.worker.Request;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays battles against one opponent for as long as a stage's time lasts. */
final class Ring {
    private static final int MAX_FAILURES = 3;

    /** One battle to play, and where its share goes. */
    record Entry(Robot robot, java.util.function.DoubleConsumer receiver) {}

    private final WorkerPool pool;
    private final Schedule.Bout bout;
    private final Budget budget;
    private final Runnable afterBattle;
    private final Notes.Clock clock;
    private int failures;

    Ring(WorkerPool pool, Schedule.Bout bout, Budget budget, Notes.Clock clock, Runnable afterBattle) {
        this.clock = clock;
        this.pool = pool;
        this.bout = bout;
        this.budget = budget;
        this.afterBattle = afterBattle;
    }

    boolean hadFailures() {
        return failures > 0;
    }

    int rounds() {
        return bout.rules().rounds();
    }

    /** How many whole battles would fit before this share of the budget is spent. */
    int battlesUntil(double share) {
        return clock.aRound == 0 || failures >= MAX_FAILURES
                ? 0
                : pool.workers() * (int) Math.min(1000, budget.until(share) / (clock.aRound * rounds()));
    }

    /** Starts no battle that would end well after this share of the budget, and abandons any at its very end. */
    void play(double share, int rounds, Supplier<Optional<Entry>> entries) {
        Schedule.Bout sized =
                new Schedule.Bout(bout.opponents(), "", bout.rules().withRounds(rounds), 1);
        pool.stream(
                () -> failures < MAX_FAILURES && budget.until(share) > clock.aRound * rounds / 2
                        ? entries.get()
                        : Optional.empty(),
                Duration.ofMillis((long) (1000 * budget.until(1))),
                entry -> sized.request(entry.robot, false, Request.Detail.SCORES),
                (entry, outcome) -> {
                    if (outcome.status() == Outcome.Status.COMPLETE) {
                        clock.aRound += (outcome.seconds() / rounds - clock.aRound) * (clock.aRound == 0 ? 1 : 0.3);
                        entry.receiver.accept(Battle.of(outcome, rounds).score(Scoring.PERCENT_SCORE));
                    } else {
                        failures++;
                        Lab.Failure.report(entry.robot, bout, outcome);
                    }
                    afterBattle.run();
                });
    }
}
