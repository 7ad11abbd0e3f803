package hardpoint.lab.remote;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import hardpoint.assembly.UserError;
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

    private final ReadyWorkers ready;
    private final Set<Remote> slowToStart = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());

    public RemoteWorkers(ReadyWorkers ready) {
        this.ready = ready;
    }

    public void start(List<Remote> remotes, Engine engine, String engineKey, Duration patience) {
        String installed = engine.installed()
                .map(folder -> folder.toAbsolutePath().toString())
                .orElse(null);
        int core = (int) ProcessHandle.current().pid();
        for (Remote remote : remotes) {
            String build = RemoteProtocol.build(engine.home());
            for (int index = 0; index < remote.workers(); index++) {
                RemoteProtocol.Setup setup = new RemoteProtocol.Setup(
                        engine.mode(), installed, engine.java().sandbox(), engineKey, patience.toSeconds(), core++);
                long delay = index * MILLIS_BETWEEN_STARTS;
                threads.execute(() -> keepRunning(remote, build, setup, delay));
            }
        }
    }

    private void keepRunning(Remote remote, String build, RemoteProtocol.Setup setup, long delayMillis) {
        try {
            Thread.sleep(delayMillis);
            int fruitless = 0;
            while (true) {
                RemoteWorker worker = new RemoteWorker(new LauncherProcess(remote.words()), build, setup, ready);
                String cause = worker.listen(text -> {
                    if (slowToStart.add(remote)) {
                        LOG.info("still waiting for a worker from {}{}", remote, text);
                    }
                });
                fruitless = worker.playedAny() ? 0 : fruitless + 1;
                if (fruitless == MAX_STARTS_WITHOUT_A_BATTLE) {
                    throw new UserError(cause);
                }
                // After Ctrl-C, which launchers get too, the lab ends within this pause.
                Thread.sleep(RESTART_MILLIS);
                if (worker.playedAny()) {
                    LOG.warn("replacing a lost worker: {} {}", remote, cause);
                }
            }
        } catch (IOException | RuntimeException problem) {
            ready.giveUp(
                    remote.command(),
                    remote + (problem instanceof UserError ? " " : " failed: ") + problem.getMessage());
        } catch (InterruptedException poolClosed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(threads, Duration.ofSeconds(30));
    }
}
