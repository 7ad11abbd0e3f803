package hardpoint.lab.remote;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.CorePinning;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.engine.LocalWorker;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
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

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    /** What a setup makes. */
    private record Session(Engine engine, LocalWorker worker, TempFolder temp) {}

    private final InstallPaths home;
    private final PrintWriter toLab;
    private final Map<String, Path> jars = new ConcurrentHashMap<>();
    /** All work is done here in order, which leaves the main thread free to see its input end. */
    private final ExecutorService steps = Executors.newSingleThreadExecutor();

    private Future<?> lastBattle = Futures.immediateVoidFuture();
    private volatile @Nullable Session session;
    private volatile boolean ending;

    public WorkerServer(InstallPaths home, PrintWriter toLab) {
        this.home = home;
        this.toLab = toLab;
    }

    /** Returns when the input ends, as it does however the lab ends. */
    @SuppressWarnings("FutureReturnValueIgnored") // The heartbeat ends with its executor.
    public void serve(BufferedReader fromLab) throws IOException {
        toLab.println(RemoteProtocol.GREETING + RemoteProtocol.build(home));
        Runtime.getRuntime().addShutdownHook(new Thread(this::end));
        ScheduledExecutorService heartbeat = Executors.newSingleThreadScheduledExecutor();
        try {
            for (String line = fromLab.readLine(); line != null; line = fromLab.readLine()) {
                Optional<RemoteProtocol.Message> message = RemoteProtocol.decode(line);
                if (message.orElse(null) instanceof RemoteProtocol.Setup) {
                    heartbeat.scheduleWithFixedDelay(() -> send(new RemoteProtocol.Alive()), 1, 1, TimeUnit.SECONDS);
                }
                message.ifPresent(this::receive);
            }
        } finally {
            heartbeat.shutdownNow();
            end();
        }
    }

    private void receive(RemoteProtocol.Message message) {
        if (message instanceof RemoteProtocol.Setup setup) {
            steps.execute(orRefuse(() -> start(setup)));
        } else if (message instanceof RemoteProtocol.Jar jar) {
            steps.execute(orRefuse(() -> keep(jar)));
        } else if (message instanceof RemoteProtocol.Play play) {
            lastBattle = steps.submit(orRefuse(() -> play(play)));
        } else if (message instanceof RemoteProtocol.Abandon) {
            lastBattle.cancel(true);
        }
    }

    private Runnable orRefuse(Step step) {
        return () -> {
            try {
                try {
                    step.run();
                } catch (IOException | RuntimeException | Error problem) {
                    Thread.sleep(FAILURE_DELAY_MILLIS);
                    send(new RemoteProtocol.Refusal(
                            problem instanceof UserError ? String.valueOf(problem.getMessage()) : problem.toString()));
                }
            } catch (InterruptedException abandoned) {
                Thread.currentThread().interrupt();
            }
        };
    }

    private void start(RemoteProtocol.Setup setup) throws IOException, InterruptedException {
        WorkerJava java = WorkerJava.find();
        if (java.sandbox() != setup.sandbox()) {
            throw new UserError("Robocode's sandbox must be on at both ends or at neither. On "
                    + (java.sandbox() ? "the lab's machine" : "the worker's machine") + ", " + java.howToGetSandbox());
        }
        Engine engine = new Engine(
                home,
                Optional.ofNullable(setup.installed()).map(Path::of),
                setup.mode(),
                OptionalInt.empty(),
                java,
                setup.allRobotsTrusted());
        if (!engine.key().equals(setup.engineKey())) {
            throw new UserError("its Robocode engine has other JARs than the lab's");
        }
        LocalWorker worker = new LocalWorker(
                engine,
                setup::engineKey,
                CorePinning.byNumber(),
                (int) setup.core(),
                Duration.ofSeconds(setup.patienceSeconds()));
        session = new Session(engine, worker, new TempFolder());
        // A machine that cannot run the engine would otherwise fail one battle after another.
        BattleOutcome trial = worker.play(sampleBattle(), text -> {}).orElseThrow();
        if (trial.status() != BattleOutcome.Status.COMPLETE) {
            throw new UserError("a round between two sample robots failed there: " + trial.problem());
        }
        send(new RemoteProtocol.Ready());
    }

    private BattleRequest sampleBattle() {
        String digest = Digest.ofFile(home.samples());
        BattleRequest.RobotJar robot =
                new BattleRequest.RobotJar("sample.TrackFire", home.samples().toString(), digest);
        return new BattleRequest(
                List.of(robot, robot),
                new BattleRequest.Rules(1, 800, 600, false),
                null,
                false,
                BattleRequest.Detail.SCORES);
    }

    private void keep(RemoteProtocol.Jar jar) {
        Path file = Objects.requireNonNull(session).temp.fresh();
        UserFiles.write(file, out -> out.write(jar.contents()));
        jars.put(Digest.ofFile(file), file);
    }

    private void play(RemoteProtocol.Play play) throws IOException, InterruptedException {
        Session started = Objects.requireNonNull(session);
        BattleRequest sent = play.request();
        BattleRequest request = new BattleRequest(
                sent.entrants().stream().map(this::withLocalJars).toList(),
                sent.rules(),
                sent.seed(),
                sent.stoppedClock(),
                sent.keepData(),
                sent.detail());
        started.engine.checkTrusted(request);
        BattleOutcome outcome = started.worker
                .play(request, text -> send(new RemoteProtocol.Console(play.battle(), text)))
                .orElseThrow();
        if (outcome.status() != BattleOutcome.Status.COMPLETE) {
            Thread.sleep(FAILURE_DELAY_MILLIS);
        }
        send(new RemoteProtocol.Result(play.battle(), outcome));
    }

    private BattleRequest.RobotJar withLocalJars(BattleRequest.RobotJar robot) {
        Path jar = jars.get(robot.robots().get(0).digest());
        if (jar == null) {
            throw new UserError("the JAR of " + robot.className() + " changed during the run");
        }
        return new BattleRequest.RobotJar(
                robot.className(),
                jar.toString(),
                robot.digest(),
                robot.members().stream().map(this::withLocalJars).toList(),
                robot.own());
    }

    private void send(RemoteProtocol.Message message) {
        if (!ending) {
            toLab.println(RemoteProtocol.encode(message));
        }
    }

    private void end() {
        ending = true;
        steps.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(steps, Duration.ofSeconds(2));
        Session started = session;
        if (started != null) {
            started.worker.close();
            started.temp.close();
        }
    }
}
