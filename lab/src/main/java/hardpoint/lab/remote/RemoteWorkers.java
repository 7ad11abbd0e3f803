package hardpoint.lab.remote;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.engine.ReadyWorkers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a pool's remote workers, and starts each again when it is lost. Where they run is the launcher's choice. */
public final class RemoteWorkers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteWorkers.class);

    private static final int MAX_STARTS_WITHOUT_A_BATTLE = 3;
    private static final long RESTART_MILLIS = 1000;
    /** An SSH server turns logins away when more than ten are under way. */
    private static final long MILLIS_BETWEEN_STARTS = 100;

    private final List<Remote> remotes;
    private final Engine engine;
    private final Duration patience;
    private final ReadyWorkers ready;
    private final Set<Remote> slowToStart = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());
    private boolean started;

    public RemoteWorkers(List<Remote> remotes, Engine engine, Duration patience, ReadyWorkers ready) {
        this.remotes = remotes;
        this.engine = engine;
        this.patience = patience;
        this.ready = ready;
    }

    /** Does nothing the second time. */
    public synchronized void start(String engineKey) {
        if (started || remotes.isEmpty()) {
            return;
        }
        String build = RemoteProtocol.build(engine.home());
        started = true;
        long core = ProcessHandle.current().pid();
        for (Remote remote : remotes) {
            for (int index = 0; index < remote.workers(); index++) {
                RemoteProtocol.Setup setup = new RemoteProtocol.Setup(
                        engine.mode(),
                        engine.installed()
                                .map(folder -> folder.toAbsolutePath().toString())
                                .orElse(null),
                        engine.java().sandbox(),
                        engine.allRobotsTrusted(),
                        engineKey,
                        patience.toSeconds(),
                        core++);
                long delay = index * MILLIS_BETWEEN_STARTS;
                threads.execute(() -> keepRunning(remote, build, setup, delay));
            }
        }
    }

    private void keepRunning(Remote remote, String build, RemoteProtocol.Setup setup, long delayMillis) {
        try {
            Thread.sleep(delayMillis);
            ready.giveUp(remote.command(), remote + " " + runUntilHopeless(remote, build, setup));
        } catch (IOException | RuntimeException problem) {
            ready.giveUp(remote.command(), remote + " failed: " + problem.getMessage());
        } catch (InterruptedException poolClosed) {
            Thread.currentThread().interrupt();
        }
    }

    private String runUntilHopeless(Remote remote, String build, RemoteProtocol.Setup setup)
            throws IOException, InterruptedException {
        int fruitless = 0;
        while (true) {
            RemoteWorker.Ending ending = new RemoteWorker(new LauncherProcess(remote.words()), build, setup, ready)
                    .listen(text -> {
                        if (slowToStart.add(remote)) {
                            LOG.info("still waiting for a worker from {}{}", remote, text);
                        }
                    });
            fruitless = ending.playedAny() ? 0 : fruitless + 1;
            if (ending.refused() || fruitless == MAX_STARTS_WITHOUT_A_BATTLE) {
                return ending.cause();
            }
            // After Ctrl-C, which launchers get too, the lab ends within this pause.
            Thread.sleep(RESTART_MILLIS);
            if (ending.playedAny()) {
                LOG.warn("replacing a lost worker: {} {}", remote, ending.cause());
            }
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(threads, Duration.ofSeconds(30));
    }
}
