package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Plays battles against one opponent for as long as a stage's time lasts. */
final class TimedBattleRunner {
    private static final int MAX_FAILURES = 3;
    /** The weight of the latest battle in the time that a round is expected to take. */
    private static final double TIME_SMOOTHING = 0.3;

    /** One battle to play, and where its share goes: NaN if the battle does not count. */
    record Entry(Robot robot, DoubleConsumer receiver) {}

    /** The base or a candidate spoilt a battle, as by a benched part. The cause has been logged. */
    static final class OwnRobotFailed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final BattleSource battles;
    private final Schedule.Pairing pairing;
    private final Budget budget;
    private final Runnable afterBattle;
    private final Checkpoint.Clock clock;
    private int failures;

    TimedBattleRunner(
            BattleSource battles,
            Schedule.Pairing pairing,
            Budget budget,
            Checkpoint.Clock clock,
            Runnable afterBattle) {
        this.clock = clock;
        this.battles = battles;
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

    /** About how many whole battles fit before this share of the budget is spent. */
    double battlesUntil(double share) {
        return battles.workers() * budget.until(share) / (clock.aRound * rounds());
    }

    int workers() {
        return battles.workers();
    }

    /** Whether most of a battle fits before this share of the budget is spent. */
    boolean canRecord(double share) {
        return clock.aRound > 0 && hasTime(share, rounds());
    }

    /** Brings a folder up to this many recordings, and returns the shares of the new ones. */
    List<Double> record(Loadout loadout, int count, Path folder) {
        double before = budget.spent();
        BattleSource.Recorded recorded = battles.record(loadout, pairing, count, folder);
        if (!recorded.shares().isEmpty()) {
            // The first estimate came from a short battle in a cold worker, and can be three times too high.
            double inARow = Math.ceil(recorded.shares().size() / (double) workers());
            clock.aRound = (budget.spent() - before) / inARow / rounds();
        }
        recorded.failures().forEach(this::note);
        return recorded.shares();
    }

    private boolean hasTime(double share, int rounds) {
        return failures < MAX_FAILURES && budget.until(share) > clock.aRound * rounds / 2;
    }

    /** Starts no battle that would end well after this share of the budget, and abandons any at its very end. */
    void play(double share, int rounds, Supplier<Optional<Entry>> entries) {
        Schedule.Pairing sized =
                new Schedule.Pairing(pairing.opponents(), "", pairing.rules().withRounds(rounds), 1);
        battles.play(
                () -> hasTime(share, rounds)
                        ? entries.get()
                                .map(entry -> new BattleSource.Job(
                                        entry.robot,
                                        sized,
                                        clock.battlesStarted++,
                                        result -> receive(entry, result, rounds)))
                        : Optional.empty(),
                Duration.ofMillis((long) (1000 * budget.until(1))));
    }

    private void receive(Entry entry, BattleSource.Result result, int rounds) {
        if (result.failure().isEmpty()) {
            clock.aRound += (result.seconds() / rounds - clock.aRound) * (clock.aRound == 0 ? 1 : TIME_SMOOTHING);
        }
        entry.receiver.accept(result.share());
        afterBattle.run();
        result.failure().ifPresent(this::note);
    }

    private void note(SeasonRunner.Failure failure) {
        failures++;
        if (failure.challengerAtFault()) {
            throw new OwnRobotFailed();
        }
    }
}
