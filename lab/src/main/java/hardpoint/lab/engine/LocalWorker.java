package hardpoint.lab.engine;

import hardpoint.assembly.UserError;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A long-lived engine process, started when first needed and replaced when a battle goes wrong on it. */
public final class LocalWorker implements BattleWorker, AutoCloseable {
    private static final int ATTEMPTS = 3;

    private final Engine engine;
    private final Supplier<String> engineKey;
    private final CorePinning pinning;
    private final int index;
    private final Duration patience;
    private volatile @Nullable WorkerProcess process;

    /** @param index chooses the core */
    public LocalWorker(Engine engine, Supplier<String> engineKey, CorePinning pinning, int index, Duration patience) {
        this.engine = engine;
        this.engineKey = engineKey;
        this.pinning = pinning;
        this.index = index;
        this.patience = patience;
    }

    @Override
    public Optional<BattleOutcome> play(BattleRequest request, Consumer<ConsoleText> console)
            throws InterruptedException, IOException {
        try {
            BattleOutcome outcome = attempt(request, console);
            for (int attempt = 1; attempt < ATTEMPTS && outcome.status().worthRetrying(); attempt++) {
                outcome = attempt(request, console);
            }
            return Optional.of(outcome);
        } catch (InterruptedException abandoned) {
            close();
            throw abandoned;
        }
    }

    /** Starts the process now, so that its engine is loaded when the first duel comes. */
    public LocalWorker startEarly() throws IOException {
        start(2);
        return this;
    }

    /** Returns a process that is fit for a battle of so many entrants. */
    private WorkerProcess start(int entrants) throws IOException {
        WorkerProcess running = process;
        String heap = engine.heap(entrants);
        if (running == null || !running.heap.equals(heap)) {
            close();
            if (!engineKey.get().equals(engine.key())) {
                throw new UserError("the engine's JARs changed during the run; run the command again");
            }
            running = new WorkerProcess(engine, pinning, index, heap);
            process = running;
        }
        return running;
    }

    private BattleOutcome attempt(BattleRequest request, Consumer<ConsoleText> console)
            throws InterruptedException, IOException {
        BattleOutcome outcome = OutcomeCheck.check(
                start(request.entrants().size()).run(request, patience, console),
                request.rules().rounds());
        if (outcome.status() != BattleOutcome.Status.COMPLETE) {
            // The engine bans a robot that misbehaved, and may be left with its threads.
            close();
        }
        return outcome;
    }

    /** Ends the process. The next battle starts another. */
    @Override
    public void close() {
        WorkerProcess running = process;
        process = null;
        if (running != null) {
            running.close();
        }
    }
}
