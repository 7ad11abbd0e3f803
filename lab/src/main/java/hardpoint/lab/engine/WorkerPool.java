package hardpoint.lab.engine;

import com.google.common.base.Suppliers;
import hardpoint.assembly.UserError;
import hardpoint.lab.Tasks;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Long-lived engine processes, started when first needed and replaced when a battle goes wrong on one. */
public final class WorkerPool implements AutoCloseable {
    public static final String NO_SANDBOX_NOTICE = "robots run without Robocode's sandbox";

    private static final int ATTEMPTS = 3;

    /** A place for one process. A thread owns it while a battle runs. */
    private static final class Slot {
        final int index;
        volatile @Nullable WorkerProcess process;

        Slot(int index) {
            this.index = index;
        }

        void stop() {
            WorkerProcess running = process;
            process = null;
            if (running != null) {
                running.close();
            }
        }
    }

    private final Engine engine;
    private final Duration patience;
    private final List<Slot> slots;
    private final BlockingDeque<Slot> free;
    private final Tasks tasks;
    private final Supplier<String> engineKey;
    private final AtomicBoolean sandboxNoticeGiven = new AtomicBoolean();
    private volatile Consumer<ConsoleText> console = text -> {};

    /** @param patience how long a battle may stand still before its worker counts as hung */
    public WorkerPool(Engine engine, int workers, Duration patience) {
        this.engine = engine;
        this.patience = patience;
        engineKey = Suppliers.memoize(engine::key);
        slots = IntStream.range(0, workers).mapToObj(Slot::new).toList();
        free = new LinkedBlockingDeque<>(slots);
        tasks = new Tasks(workers);
    }

    public Engine engine() {
        return engine;
    }

    /** Names the receiver for battles that ask for robots' consoles. It is called on the pool's threads. */
    public void sendConsolesTo(Consumer<ConsoleText> receiver) {
        console = receiver;
    }

    /** The key of the engine that every battle of this pool runs on. */
    public String engineKey() {
        return engineKey.get();
    }

    /** Runs a battle for each job, starting them in order, and hands each outcome over on this thread as it comes. */
    public <T> void run(List<T> jobs, Function<T, BattleRequest> request, BiConsumer<T, BattleOutcome> receiver) {
        jobs.forEach(job -> engine.checkTrusted(request.apply(job)));
        tasks.forEach(jobs, job -> play(request.apply(job)), receiver);
    }

    /** The same for jobs that are chosen as workers come free; see {@link Tasks#stream}. */
    public <T> void stream(
            Supplier<Optional<T>> next,
            Duration limit,
            Function<T, BattleRequest> request,
            BiConsumer<T, BattleOutcome> receiver) {
        tasks.stream(next, limit, job -> play(request.apply(job)), receiver);
    }

    public int workers() {
        return slots.size();
    }

    public BattleOutcome run(BattleRequest request) {
        return tasks.map(List.of(request), this::play).get(0);
    }

    private BattleOutcome play(BattleRequest request) throws InterruptedException, IOException {
        engine.checkTrusted(request);
        if (!engine.java().sandbox() && !sandboxNoticeGiven.getAndSet(true)) {
            LoggerFactory.getLogger(WorkerPool.class)
                    .warn("{}; to have it, {}", NO_SANDBOX_NOTICE, engine.java().howToGetSandbox());
        }
        Slot slot = free.takeFirst();
        try {
            BattleOutcome outcome = attempt(slot, request);
            for (int attempt = 1; attempt < ATTEMPTS && outcome.status().worthRetrying(); attempt++) {
                outcome = attempt(slot, request);
            }
            return outcome;
        } catch (InterruptedException abandoned) {
            slot.stop();
            throw abandoned;
        } finally {
            free.addFirst(slot);
        }
    }

    private BattleOutcome attempt(Slot slot, BattleRequest request) throws InterruptedException, IOException {
        WorkerProcess process = slot.process;
        String heap = engine.heap(request);
        if (process == null || !process.heap.equals(heap)) {
            slot.stop();
            if (!engineKey().equals(engine.key())) {
                throw new UserError("the engine's JARs changed during the run; run the command again");
            }
            process = new WorkerProcess(engine, slot.index, heap);
            slot.process = process;
        }
        BattleOutcome outcome = OutcomeCheck.check(
                process.run(request, patience, console), request.rules().rounds());
        if (outcome.status() != BattleOutcome.Status.COMPLETE) {
            // The engine bans a robot that misbehaved, and may be left with its threads.
            slot.stop();
        }
        return outcome;
    }

    @Override
    public void close() {
        tasks.close();
        slots.forEach(Slot::stop);
    }
}
