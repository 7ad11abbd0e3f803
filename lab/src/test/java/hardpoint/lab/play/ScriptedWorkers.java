package hardpoint.lab.play;

import com.google.common.base.Ticker;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.pool.Workers;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One worker whose battles end in given shares, on a clock that only they move: a second a round. */
public class ScriptedWorkers extends Ticker implements Workers {
    /** A share that stands for a part of the challenger that fails. */
    public static final double OWN_FAULT = -1;
    /** One that stands for a worker that dies. */
    public static final double NO_ONES_FAULT = -2;

    public final List<BattleRequest> played = new ArrayList<>();
    private final ToDoubleFunction<BattleRequest> shares;
    private final @Nullable BattleOutcome logged;
    private Duration now = Duration.ZERO;

    public ScriptedWorkers(ToDoubleFunction<BattleRequest> shares) {
        this(shares, null);
    }

    /** @param logged gives its turns to every battle that is recorded */
    public ScriptedWorkers(ToDoubleFunction<BattleRequest> shares, @Nullable BattleOutcome logged) {
        this.shares = shares;
        this.logged = logged;
    }

    /** A new command on the same store. */
    public Runner runner(Store store) {
        return new Runner(this, store, new Conditions("scripted lab", false, 1L, false, 30, List.of()));
    }

    /** Made-up robots, which no engine could load. */
    public static Robot robot(String name) {
        return new Robot(name, "", Path.of("robot.jar"), name);
    }

    public static Challenger challenger(String name) {
        return new Challenger(robot(name), List.of(name), Optional.empty());
    }

    public static Schedule league(String... opponents) {
        List<League.Line> lines =
                Stream.of(opponents).map(List::of).map(League.Line::standard).toList();
        return Schedule.of(
                new League("league", Scoring.PERCENT_SCORE, lines), name -> Optional.of(robot(name)), name -> "");
    }

    @Override
    public long read() {
        return now.toNanos();
    }

    @Override
    public int workers() {
        return 1;
    }

    @Override
    public <T> void stream(
            Supplier<Optional<T>> next,
            Duration limit,
            Function<T, BattleRequest> request,
            BiConsumer<T, BattleOutcome> receiver) {
        Duration start = now;
        while (now.minus(start).compareTo(limit) < 0) {
            Optional<T> job = next.get();
            if (job.isEmpty()) {
                return;
            }
            BattleRequest battle = request.apply(job.get());
            played.add(battle);
            now = now.plusSeconds(battle.rules().rounds());
            receiver.accept(job.get(), outcome(battle, shares.applyAsDouble(battle)));
        }
    }

    private BattleOutcome outcome(BattleRequest battle, double share) {
        BattleOutcome real = battle.detail() == BattleRequest.Detail.LOG ? logged : null;
        List<BattleOutcome.Robot> robots = List.of(
                scoring(share, real == null ? Map.of() : real.robots().get(0).properties()),
                scoring(100 - share, Map.of()));
        BattleOutcome outcome = new BattleOutcome(
                BattleOutcome.Status.COMPLETE,
                "",
                BattleOutcome.UNKNOWN,
                robots,
                real == null ? null : real.log(),
                battle.rules().rounds());
        if (share == NO_ONES_FAULT) {
            return BattleOutcome.failure(BattleOutcome.Status.WORKER_DIED, "gone");
        }
        return share == OWN_FAULT ? outcome.rejected(BattleOutcome.Status.PART_BENCHED, "a rare fault", 0) : outcome;
    }

    private static BattleOutcome.Robot scoring(double points, Map<String, List<String>> properties) {
        return new BattleOutcome.Robot(
                "", new BattleOutcome.RobotStats(points, 0, 0, 0, 0, 0, 0, 0, 1, 0), properties, "", false, null);
    }
}
