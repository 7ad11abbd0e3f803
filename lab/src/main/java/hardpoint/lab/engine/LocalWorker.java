package hardpoint.lab.engine;

import hardpoint.assembly.UserError;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A long-lived engine process, started when first needed and replaced when a battle goes wrong on it. */
public final class LocalWorker implements BattleWorker, AutoCloseable {
    private final Engine engine;
    private final Supplier<String> engineKey;
    private final Supplier<List<String>> pinning;
    private final Duration patience;
    private volatile @Nullable WorkerProcess process;

    /** @param pinning gives what to put before the command, to keep it on one core */
    public LocalWorker(Engine engine, Supplier<String> engineKey, Supplier<List<String>> pinning, Duration patience) {
        this.engine = engine;
        this.engineKey = engineKey;
        this.pinning = pinning;
        this.patience = patience;
    }

    @Override
    public Optional<BattleOutcome> play(BattleRequest request, Consumer<ConsoleText> console)
            throws InterruptedException, IOException {
        BattleOutcome outcome = null;
        try {
            WorkerProcess running = start(request.entrants().size());
            outcome = OutcomeCheck.check(
                    running.run(request, patience, console), request.rules().rounds());
            return Optional.of(outcome);
        } finally {
            // The engine bans a robot that misbehaved, and may be left with its threads, or with an abandoned battle.
            if (outcome == null || outcome.status() != BattleOutcome.Status.COMPLETE) {
                close();
            }
        }
    }

    /** Returns a process that is fit for a battle of so many entrants. */
    public WorkerProcess start(int entrants) throws IOException {
        WorkerProcess running = process;
        String heap = engine.heap(entrants);
        if (running == null || !running.heap.equals(heap)) {
            close();
            if (!engineKey.get().equals(engine.key())) {
                throw new UserError("the engine's JARs changed during the run; run the command again");
            }
            running = new WorkerProcess(engine, engine.pinsToCore() ? pinning.get() : List.of(), heap);
            process = running;
        }
        return running;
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
