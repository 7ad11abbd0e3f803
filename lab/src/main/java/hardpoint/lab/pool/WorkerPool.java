package hardpoint.lab.pool;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import hardpoint.assembly.UserError;
import hardpoint.lab.Tasks;
import hardpoint.lab.engine.BattleWorker;
import hardpoint.lab.engine.CorePinning;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.engine.LocalWorker;
import hardpoint.lab.engine.ReadyWorkers;
import hardpoint.lab.remote.Remote;
import hardpoint.lab.remote.RemoteWorkers;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/** Hands battles to workers, on this machine and on others. Each starts when it is first needed. */
public final class WorkerPool implements Workers, AutoCloseable {
    public static final String NO_SANDBOX_NOTICE = "robots run without Robocode's sandbox";

    private static final int ATTEMPTS = 3;
    /** A battle that loses this many workers is probably what ends them. */
    private static final int MAX_LOST_WORKERS = 5;
    /** Workers are often cancelled together, and a battle should not go to one whose end is not yet known. */
    private static final long MILLIS_AFTER_LOSS = 1000;

    private final Engine engine;
    private final List<LocalWorker> local;
    private final RemoteWorkers remote;
    private final ReadyWorkers ready;
    private final Tasks tasks;
    private final Supplier<String> engineKey;
    /** What is done once, when the first worker is needed. */
    private final Supplier<ReadyWorkers> started;

    private volatile Consumer<ConsoleText> console = text -> {};

    /** @param patience how long a battle may stand still before its worker counts as hung */
    public WorkerPool(Engine engine, int localWorkers, List<Remote> remotes, Duration patience) {
        this.engine = engine;
        engineKey = Suppliers.memoize(engine::key);
        int all = localWorkers + remotes.stream().mapToInt(Remote::workers).sum();
        ready = new ReadyWorkers(all);
        Supplier<List<Integer>> cores = Suppliers.memoize(() -> CorePinning.besideOtherRuns(localWorkers));
        local = IntStream.range(0, localWorkers)
                .mapToObj(index ->
                        new LocalWorker(engine, engineKey, () -> CorePinning.prefix(cores.get(), index), patience))
                .toList();
        local.forEach(ready::add);
        remote = new RemoteWorkers(ready);
        started = Suppliers.memoize(() -> {
            if (!engine.java().sandbox()) {
                LoggerFactory.getLogger(WorkerPool.class)
                        .warn(
                                "{}; to have it, {}",
                                NO_SANDBOX_NOTICE,
                                engine.java().howToGetSandbox());
            }
            remote.start(remotes, engine, engineKey.get(), patience);
            return ready;
        });
        tasks = new Tasks(all);
    }

    /** Names the receiver for battles that ask for robots' consoles. It is called on the pool's threads. */
    public void sendConsolesTo(Consumer<ConsoleText> receiver) {
        console = receiver;
    }

    /** The key of the engine that every battle of this pool runs on. */
    public String engineKey() {
        return engineKey.get();
    }

    @Override
    public <T> void stream(
            Supplier<Optional<T>> next,
            Duration limit,
            Function<T, BattleRequest> request,
            BiConsumer<T, BattleOutcome> receiver) {
        tasks.stream(next, this::workers, limit, job -> play(request.apply(job)), receiver);
    }

    @Override
    public int workers() {
        return Math.max(1, ready.count());
    }

    /** Starts the worker of the first duel now, so that its engine loads while the robots are built. */
    public void startEarly() {
        tasks.map(local.stream().limit(1).toList(), worker -> worker.start(2));
    }

    /** Waits until a battle could start at once. */
    public void awaitWorker() {
        tasks.map(List.of(started), once -> once.get().take()).forEach(ready::release);
    }

    public BattleOutcome run(BattleRequest request) {
        return tasks.map(List.of(request), this::play).get(0);
    }

    private BattleOutcome play(BattleRequest request) throws InterruptedException, IOException {
        engine.checkTrusted(request);
        int attempts = 0;
        int lost = 0;
        while (lost < MAX_LOST_WORKERS) {
            BattleWorker worker = started.get().take();
            try {
                Optional<BattleOutcome> outcome = worker.play(request, console);
                if (outcome.isEmpty()) {
                    lost++;
                    Thread.sleep(MILLIS_AFTER_LOSS);
                } else if (!outcome.get().status().worthRetrying() || ++attempts == ATTEMPTS) {
                    return outcome.get();
                }
            } finally {
                ready.release(worker);
            }
        }
        throw new UserError(MAX_LOST_WORKERS + " workers in a row were lost in one battle, between "
                + String.join(" and ", Lists.transform(request.entrants(), BattleRequest.RobotJar::className))
                + "; their jobs may need more memory or time");
    }

    @Override
    public void close() {
        tasks.close();
        remote.close();
        local.forEach(LocalWorker::close);
    }
}
