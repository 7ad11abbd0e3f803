package hardpoint.lab.remote;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.CorePinning;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.engine.LocalWorker;
import hardpoint.lab.remote.RemoteProtocol.Signal;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.BattleRequest.RobotJar;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The far end of a {@link RemoteWorker}. It plays a lab's battles on an engine process of its own. */
public final class WorkerServer {
    /**
     * A cancelled job's processes are signalled one by one, and an engine that is ending deletes its robots' files. So
     * a failure is held back until this process would have been signalled too.
     */
    private static final long FAILURE_DELAY_MILLIS = 1000;

    private final InstallPaths home;
    private final PrintWriter toLab;
    private final TempFolder temp = new TempFolder();
    private final Map<String, Path> jars = new HashMap<>();
    /** All work is done here in order, which leaves the main thread free to see its input end. */
    private final ExecutorService steps = Executors.newSingleThreadExecutor();

    private final ScheduledExecutorService heartbeat = Executors.newSingleThreadScheduledExecutor();
    private Future<?> lastBattle = Futures.immediateVoidFuture();
    private volatile @Nullable LocalWorker worker;

    public WorkerServer(InstallPaths home, PrintWriter toLab) {
        this.home = home;
        this.toLab = toLab;
    }

    /** Returns when the input ends, as it does however the lab ends. */
    public void serve(BufferedReader fromLab) throws IOException {
        toLab.println(RemoteProtocol.GREETING + RemoteProtocol.build(home));
        Runtime.getRuntime().addShutdownHook(new Thread(this::end));
        try {
            for (String line = fromLab.readLine(); line != null; line = fromLab.readLine()) {
                RemoteProtocol.decode(line).ifPresent(this::receive);
            }
        } finally {
            end();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A step sends its own failure to the lab.
    private void receive(Object message) {
        if (message instanceof RemoteProtocol.Setup setup) {
            heartbeat.scheduleWithFixedDelay(() -> send(Signal.ALIVE), 1, 1, TimeUnit.SECONDS);
            answer(() -> start(setup));
        } else if (message instanceof byte[] jar) {
            answer(() -> keep(jar));
        } else if (message instanceof BattleRequest request) {
            lastBattle = answer(() -> play(request));
        } else if (message == Signal.ABANDON) {
            lastBattle.cancel(true);
            answer(() -> Signal.ABANDON);
        }
    }

    private Future<?> answer(Callable<Serializable> step) {
        return steps.submit(() -> {
            try {
                send(step.call());
            } catch (IOException | RuntimeException | Error problem) {
                Thread.sleep(FAILURE_DELAY_MILLIS);
                send(new RemoteProtocol.Refusal(
                        problem instanceof UserError ? String.valueOf(problem.getMessage()) : problem.toString()));
            }
            return null;
        });
    }

    private Signal start(RemoteProtocol.Setup setup) throws IOException, InterruptedException {
        Engine engine = new Engine(home, Optional.ofNullable(setup.installed()).map(Path::of), setup.mode());
        if (engine.java().sandbox() != setup.sandbox()) {
            throw new UserError("Robocode's sandbox must be on at both ends or at neither. On "
                    + (setup.sandbox() ? "the worker's machine, " : "the lab's machine, ")
                    + engine.java().howToGetSandbox());
        }
        if (!engine.key().equals(setup.engineKey())) {
            throw new UserError("its Robocode engine has other JARs than the lab's");
        }
        Duration patience = Duration.ofSeconds(setup.patienceSeconds());
        // The lab numbers its workers, so that those on one machine take different cores.
        List<String> pinning = CorePinning.prefix(CorePinning.allowedCores(ProcessHandle.current()), setup.core());
        LocalWorker started = new LocalWorker(engine, setup::engineKey, () -> pinning, patience);
        worker = started;
        // A machine that cannot run the engine would otherwise fail one battle after another.
        RobotJar robot = new RobotJar("sample.TrackFire", home.samples().toString(), Digest.ofFile(home.samples()));
        BattleRequest.Rules rules = new BattleRequest.Rules(1, 800, 600, false);
        BattleRequest trial = new BattleRequest(List.of(robot, robot), rules, null, false, BattleRequest.Detail.SCORES);
        BattleOutcome outcome = started.play(trial, text -> {}).orElseThrow();
        if (outcome.status() != BattleOutcome.Status.COMPLETE) {
            throw new UserError("a round between two sample robots failed there: " + outcome.problem());
        }
        return Signal.READY;
    }

    private Signal keep(byte[] jar) throws IOException {
        Path file = Files.write(temp.fresh(), jar);
        jars.put(Digest.ofFile(file), file);
        return Signal.ALIVE;
    }

    private BattleOutcome play(BattleRequest sent) throws IOException, InterruptedException {
        List<RobotJar> entrants =
                sent.entrants().stream().map(this::withLocalJars).toList();
        BattleRequest request = new BattleRequest(
                entrants, sent.rules(), sent.seed(), sent.stoppedClock(), sent.keepData(), sent.detail());
        BattleOutcome outcome =
                Objects.requireNonNull(worker).play(request, this::send).orElseThrow();
        if (outcome.status() != BattleOutcome.Status.COMPLETE) {
            Thread.sleep(FAILURE_DELAY_MILLIS);
        }
        return outcome;
    }

    private RobotJar withLocalJars(RobotJar robot) {
        Path jar = jars.get(robot.robots().get(0).digest());
        if (jar == null) {
            throw new UserError("the JAR of " + robot.className() + " changed during the run");
        }
        List<RobotJar> members =
                robot.members().stream().map(this::withLocalJars).toList();
        return new RobotJar(robot.className(), jar.toString(), robot.digest(), members, robot.own());
    }

    private void send(Serializable message) {
        if (!steps.isShutdown()) {
            toLab.println(RemoteProtocol.encode(message));
        }
    }

    private void end() {
        heartbeat.shutdownNow();
        steps.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(steps, Duration.ofSeconds(2));
        Optional.ofNullable(worker).ifPresent(LocalWorker::close);
    }
}
