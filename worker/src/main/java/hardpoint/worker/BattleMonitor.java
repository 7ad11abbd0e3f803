package hardpoint.worker;

import hardpoint.worker.log.BattleLog;
import hardpoint.worker.log.RoundLogger;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import robocode.BattleResults;
import robocode.Rules;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import robocode.control.snapshot.RobotState;

/** Watches one battle: counts what the engine does not, and notes whatever goes wrong. */
final class BattleMonitor extends BattleAdaptor {
    /** The engine's own limit, which it applies only once a robot ends its turn. */
    private static final int MAX_SKIPPED_TURNS = 30;

    /** How long after the engine's own second or three a robot may take to end its round. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    private final BattleRequest request;
    private final AtomicLong turns;
    private final RobotThreads threads;
    private final Consumer<Serializable> toLab;
    private final long start = System.nanoTime();
    private final EngineLog engineLog = new EngineLog();
    private final List<Contestant> contestants = new ArrayList<>();
    // These two are in the order of the engine's snapshots, which list every member of a team.
    private final List<RobotStatsCollector> collectors = new ArrayList<>();
    private final List<Contestant> contestantOf = new ArrayList<>();
    private final List<BattleLog.Round> rounds = new ArrayList<>();
    private @Nullable RoundLogger roundLogger;
    private IRobotSnapshot[] previous = new IRobotSnapshot[0];
    private BattleResults[] results = new BattleResults[0];
    private boolean decided;
    private int decidedRounds;

    /** @param toLab takes console text, and the outcome of a battle that will not end; the lab then ends this process */
    BattleMonitor(BattleRequest request, AtomicLong turns, RobotThreads threads, Consumer<Serializable> toLab) {
        this.request = request;
        this.turns = turns;
        this.threads = threads;
        this.toLab = toLab;
        for (BattleRequest.RobotJar jar : request.entrants()) {
            Contestant contestant = new Contestant(contestants.size(), jar);
            contestants.add(contestant);
            collectors.addAll(contestant.members);
            contestant.members.forEach(member -> contestantOf.add(contestant));
        }
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        previous = event.getStartSnapshot().getRobots();
        decided = false;
        for (int index = 0; index < previous.length; index++) {
            collectors.get(index).startRound(previous[index]);
        }
        countCrashes(previous, event.getRound());
        if (request.detail() == BattleRequest.Detail.LOG) {
            roundLogger = new RoundLogger(event.getStartSnapshot());
        }
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        turns.incrementAndGet();
        ITurnSnapshot turn = event.getTurnSnapshot();
        IRobotSnapshot[] robots = turn.getRobots();
        if (roundLogger != null) {
            roundLogger.add(turn, !decided);
        }
        sendConsoles(turn);
        BitSet living = new BitSet();
        for (int index = 0; index < robots.length; index++) {
            collectors.get(index).read(robots[index], !decided);
            if (isAlive(robots[index]) && !collectors.get(index).isSentry()) {
                living.set(contestantOf.get(index).index);
            }
        }
        if (!decided) {
            for (IBulletSnapshot bullet : turn.getBullets()) {
                count(bullet);
            }
            decided = living.cardinality() <= 1;
            decidedRounds += decided ? 1 : 0;
            countCrashes(robots, turn.getRound());
            for (int index = 0; index < robots.length; index++) {
                collectors.get(index).countTurn(decided || !isAlive(robots[index]));
                abandonIfStuck(collectors.get(index), contestantOf.get(index));
            }
        }
        previous = robots;
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        // The engine loses sight of a robot's thread once it has disabled the robot for skipping turns.
        stopRobots();
        // What robots threw after the round was decided must not be held against the next one.
        engineLog.takeNewLines();
        if (roundLogger != null) {
            rounds.add(roundLogger.finish());
        }
    }

    private void stopRobots() {
        try {
            threads.stop(TIME_TO_STOP)
                    .ifPresent(stuck -> toLab.accept(stuck.hung("cannot be stopped at the end of a round")));
        } catch (InterruptedException ending) {
            Thread.currentThread().interrupt();
        }
    }

    private void sendConsoles(ITurnSnapshot turn) {
        if (request.detail() == BattleRequest.Detail.CONSOLE) {
            for (IRobotSnapshot robot : turn.getRobots()) {
                String text = robot.getOutputStreamSnapshot();
                if (text != null && !text.isEmpty()) {
                    toLab.accept(new ConsoleText(robot.getName(), turn.getRound(), turn.getTurn(), text));
                }
            }
        }
    }

    private static boolean isAlive(IRobotSnapshot robot) {
        return robot.getState() != RobotState.DEAD;
    }

    private void countCrashes(IRobotSnapshot[] robots, int round) {
        List<String> lines = engineLog.takeNewLines();
        for (int index = 0; index < robots.length && !lines.isEmpty(); index++) {
            if (isAlive(previous[index])) {
                contestantOf
                        .get(index)
                        .crashes
                        .read(lines, robots[index].getName(), isAlive(robots[index]) && !decided, round);
            }
        }
    }

    /** The engine disables a robot for too many calls only once a battle. In later rounds the same loop never ends. */
    private void abandonIfStuck(RobotStatsCollector robot, Contestant contestant) {
        if (contestant.crashes.any() && robot.busyForOver(MAX_SKIPPED_TURNS)) {
            BattleOutcome.Crashes earlier = contestant.crashes.result(contestant.console());
            if (earlier != null && earlier.firstCause().contains("Too many calls")) {
                toLab.accept(BattleOutcome.failure(
                        BattleOutcome.Status.CRASHED,
                        robot.name() + " was " + earlier.firstCause() + "; in a later round it stopped taking turns",
                        contestant.index));
            }
        }
    }

    private void count(IBulletSnapshot bullet) {
        if (!RoundLogger.wasFired(bullet)) {
            return;
        }
        int owner = bullet.getOwnerIndex();
        collectors.get(owner).countShot(bullet.getBulletId());
        if (bullet.getState() == BulletState.HIT_VICTIM && bullet.getFrame() == 0) {
            int victim = bullet.getVictimIndex();
            if (contestantOf.get(owner).index != contestantOf.get(victim).index) {
                collectors.get(owner).countHit();
            }
            collectors
                    .get(victim)
                    .countDamage(Math.min(previous[victim].getEnergy(), Rules.getBulletDamage(bullet.getPower())));
        }
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        results = event.getIndexedResults();
    }

    @Override
    public void onBattleMessage(BattleMessageEvent event) {
        engineLog.addMessage(event.getMessage());
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        engineLog.addError(event.getError());
        // The engine is about to kill the thread, where it can. That would hide where the robot is stuck.
        if (event.getError().endsWith(" is not stopping.  Forcing a stop.")) {
            stopRobots();
        }
    }

    BattleOutcome failedToLoad(String className, int contestant) {
        return BattleOutcome.failure(
                BattleOutcome.Status.FAILED_TO_LOAD,
                className + ": " + engineLog.loadError(className).orElse("the engine does not take it for a robot"),
                contestant);
    }

    BattleOutcome outcome() {
        Optional<EngineLog.Failure> failure = engineLog.failure();
        if (failure.isPresent()) {
            return explain(failure.get());
        }
        for (int index = 0; index < collectors.size(); index++) {
            if (collectors.get(index).console().contains("SYSTEM: Could not load")) {
                return failedToLoad(collectors.get(index).className, contestantOf.get(index).index);
            }
        }
        // The engine can end a battle early and still report results.
        if (results.length != contestants.size()
                || decidedRounds != request.rules().rounds()) {
            return BattleOutcome.failure(
                    BattleOutcome.Status.CUT_SHORT,
                    "only " + decidedRounds + " of " + request.rules().rounds() + " rounds were decided");
        }
        return new BattleOutcome(
                BattleOutcome.Status.COMPLETE,
                "",
                BattleOutcome.UNKNOWN,
                contestants.stream()
                        .map(contestant -> contestant.result(results[contestant.index]))
                        .toList(),
                request.detail() == BattleRequest.Detail.LOG ? battleLog() : null,
                (System.nanoTime() - start) / 1e9);
    }

    private BattleLog battleLog() {
        List<BattleLog.Participant> robots = IntStream.range(0, collectors.size())
                .mapToObj(index -> new BattleLog.Participant(
                        collectors.get(index).name(),
                        contestantOf.get(index).index,
                        collectors.get(index).isSentry()))
                .toList();
        return new BattleLog(request.rules().width(), request.rules().height(), robots, rounds);
    }

    private BattleOutcome explain(EngineLog.Failure failure) {
        for (int index = 0; index < collectors.size(); index++) {
            RobotStatsCollector robot = collectors.get(index);
            if ((" " + failure.line() + " ").contains(" " + robot.name() + " ")) {
                int culprit = contestantOf.get(index).index;
                return failure.status() == BattleOutcome.Status.FAILED_TO_LOAD
                        ? failedToLoad(robot.className, culprit)
                        : BattleOutcome.failure(failure.status(), failure.line(), culprit);
            }
        }
        return BattleOutcome.failure(failure.status(), failure.line());
    }
}
