package hardpoint.lab.replay;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import hardpoint.assembly.UserError;
import hardpoint.worker.StuckCodeFinder;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Runs plugins outside the engine, which would otherwise wait for ever on one that loops. */
final class Watchdog {
    private static final int PATIENCE_SECONDS = 10;

    private Watchdog() {}

    /** The work must call its argument as it goes. A thread cannot be stopped, so a stuck one is left behind. */
    static <T> T call(Function<Runnable, T> work) {
        AtomicLong steps = new AtomicLong();
        FutureTask<T> task = new FutureTask<>(() -> work.apply(() -> steps.lazySet(steps.getPlain() + 1)));
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        long seen = 0;
        int idleSeconds = 0;
        while (!isDone(task)) {
            idleSeconds = steps.get() == seen ? idleSeconds + 1 : 0;
            seen = steps.get();
            if (idleSeconds == PATIENCE_SECONDS) {
                throw new UserError(
                        "a plugin has not answered for " + PATIENCE_SECONDS + " s" + place(thread.getStackTrace()));
            }
        }
        return Objects.requireNonNull(Futures.getUnchecked(task));
    }

    private static boolean isDone(FutureTask<?> task) {
        try {
            task.get(1, TimeUnit.SECONDS);
            return true;
        } catch (TimeoutException notYet) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new UserError("interrupted", interrupted);
        } catch (ExecutionException failed) {
            Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
            if (cause instanceof OutOfMemoryError) {
                throw new UserError("the memory ran out" + place(cause.getStackTrace()), cause);
            }
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(cause);
        }
    }

    private static String place(StackTraceElement[] frames) {
        return StuckCodeFinder.in(List.of(frames))
                .map(method -> ", in " + method)
                .orElse("");
    }
}
