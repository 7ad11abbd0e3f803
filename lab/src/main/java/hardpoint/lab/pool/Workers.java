package hardpoint.lab.pool;

import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Whatever fights the battles: engine processes, or a test's model of them. */
public interface Workers {
    /** How many battles can be played at once just now. It is at least one, which may have to wait for a worker. */
    int workers();

    /**
     * Asks for a job whenever a worker is free, and hands each outcome over on this thread as it comes. Battles under
     * way are abandoned at the limit, or when the receiver throws.
     */
    <T> void stream(
            Supplier<Optional<T>> next,
            Duration limit,
            Function<T, BattleRequest> request,
            BiConsumer<T, BattleOutcome> receiver);
}
