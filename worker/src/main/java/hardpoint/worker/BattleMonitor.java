package hardpoint.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import robocode.BattleResults;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import robocode.control.snapshot.RobotState;

/** Watches one battle: counts what the engine does not, and judges whether the result can be trusted. */
final class BattleMonitor extends BattleAdaptor {
    private static final Map<String, BattleOutcome.Status> FAULTS = Map.of(
            "has caused a security violation", BattleOutcome.Status.DISABLED_BY_SANDBOX,
            "Preventing ", BattleOutcome.Status.DISABLED_BY_SANDBOX,
            "could not be started or loaded", BattleOutcome.Status.FAILED_TO_LOAD,
            "Could not load robot", BattleOutcome.Status.FAILED_TO_LOAD,
            "cannot be stopped", BattleOutcome.Status.TIMED_OUT,
            "OutOfMemoryError", BattleOutcome.Status.CUT_SHORT,
            "Exception running a battle round", BattleOutcome.Status.CUT_SHORT);

    private final BattleRequest request;
    private final AtomicLong turns;
    private final long start = System.nanoTime();
    private final List<RobotStatsCollector> watches;
    private final List<BattleOutcome.Bullet> bullets = new ArrayList<>();
    private final List<BattleOutcome.State> states = new ArrayList<>();
    // Robots' threads report errors too.
    private final Queue<String> errors = new java.util.concurrent.ConcurrentLinkedQueue<>();
    private volatile @Nullable BattleOutcome fault;
    private IRobotSnapshot[] previous = new IRobotSnapshot[0];
    private BattleResults[] results = new BattleResults[0];
    private boolean decided;
    private int decidedRounds;

    BattleMonitor(BattleRequest request, AtomicLong turns) {
        this.request = request;
        this.turns = turns;
        watches = request.entrants().stream()
                .map(entrant -> new RobotStatsCollector())
                .toList();
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        previous = event.getStartSnapshot().getRobots();
        decided = false;
        for (int index = 0; index < previous.length; index++) {
            watches.get(index).startRound(previous[index]);
        }
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        turns.incrementAndGet();
        ITurnSnapshot turn = event.getTurnSnapshot();
        IRobotSnapshot[] robots = turn.getRobots();
        int living = 0;
        for (int index = 0; index < robots.length; index++) {
            IRobotSnapshot robot = robots[index];
            watches.get(index).listen(robot, !decided);
            living += robot.getState() == RobotState.DEAD || watches.get(index).isSentry() ? 0 : 1;
            if (!decided
                    && request.detail() == BattleRequest.Detail.EVERY_TURN
                    && robot.getState() != RobotState.DEAD) {
                states.add(new BattleOutcome.State(
                        turn.getRound(),
                        turn.getTurn(),
                        index,
                        robot.getX(),
                        robot.getY(),
                        robot.getBodyHeading(),
                        robot.getVelocity(),
                        robot.getEnergy()));
            }
        }
        if (!decided) {
            for (IBulletSnapshot bullet : turn.getBullets()) {
                count(bullet, turn);
            }
            decided = living <= 1;
            decidedRounds += decided ? 1 : 0;
            for (int index = 0; index < robots.length; index++) {
                watches.get(index).countTurn(decided || robots[index].getState() == RobotState.DEAD);
            }
        }
        previous = robots;
    }

    private void count(IBulletSnapshot bullet, ITurnSnapshot turn) {
        if (bullet.isExplosion()) {
            return;
        }
        int owner = bullet.getOwnerIndex();
        if (watches.get(owner).countShot(bullet.getBulletId()) && request.detail() != BattleRequest.Detail.SCORES) {
            bullets.add(new BattleOutcome.Bullet(
                    turn.getRound(),
                    turn.getTurn() - 1,
                    owner,
                    previous[owner].getX(),
                    previous[owner].getY(),
                    bullet.getHeading(),
                    bullet.getPower()));
        }
        if (bullet.getState() == BulletState.HIT_VICTIM && bullet.getFrame() == 0) {
            int victim = bullet.getVictimIndex();
            watches.get(owner).countHit();
            watches.get(victim)
                    .countDamage(
                            Math.min(previous[victim].getEnergy(), robocode.Rules.getBulletDamage(bullet.getPower())));
        }
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        results = event.getIndexedResults();
    }

    @Override
    public void onBattleMessage(BattleMessageEvent event) {
        judge(event.getMessage());
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        errors.add(event.getError());
        judge(event.getError());
    }

    private void judge(String report) {
        FAULTS.forEach((sign, status) -> {
            if (fault == null && report.contains(sign)) {
                fault = BattleOutcome.failure(
                        status,
                        report.lines()
                                .filter(line -> line.contains(sign))
                                .findFirst()
                                .orElse(report));
            }
        });
    }

    /** The engine would not list this robot. */
    BattleOutcome refused(BattleRequest.RobotJar entrant) {
        String cause = errors.stream()
                .findFirst()
                .flatMap(error -> error.lines().findFirst())
                .orElse("it is not a valid robot");
        return BattleOutcome.failure(BattleOutcome.Status.FAILED_TO_LOAD, entrant.className() + ": " + cause);
    }

    BattleOutcome outcome() {
        BattleOutcome failure = fault;
        if (failure != null) {
            return failure;
        }
        List<BattleOutcome.Robot> robots = new ArrayList<>();
        for (int index = 0; index < results.length; index++) {
            robots.add(watches.get(index).result(results[index]));
            if (robots.get(index).console().contains("SYSTEM: Could not load")) {
                return refused(request.entrants().get(index));
            }
        }
        // The engine can end a battle early and still report results.
        if (robots.size() != watches.size() || decidedRounds != request.rules().rounds()) {
            return BattleOutcome.failure(
                    BattleOutcome.Status.CUT_SHORT,
                    "only " + decidedRounds + " of " + request.rules().rounds() + " rounds were decided");
        }
        return new BattleOutcome(
                BattleOutcome.Status.COMPLETE, "", robots, bullets, states, (System.nanoTime() - start) / 1e9);
    }
}
