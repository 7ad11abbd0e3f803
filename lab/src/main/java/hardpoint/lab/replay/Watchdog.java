package hardpoint.lab.replay;

import com.google.common.base.Throwables;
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
        while (idleSeconds < PATIENCE_SECONDS) {
            try {
                return task.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException notYet) {
                idleSeconds = steps.get() == seen ? idleSeconds + 1 : 0;
                seen = steps.get();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new UserError("interrupted", interrupted);
            } catch (ExecutionException failed) {
                if (failed.getCause() instanceof OutOfMemoryError full) {
                    throw new UserError("the memory ran out" + place(full.getStackTrace()), full);
                }
                Throwables.throwIfUnchecked(Objects.requireNonNull(failed.getCause()));
                throw new IllegalStateException(failed);
            }
        }
        throw new UserError("a plugin has not answered for " + PATIENCE_SECONDS + " s" + place(thread.getStackTrace()));
    }

    private static String place(StackTraceElement[] frames) {
        return StuckCodeFinder.in(List.of(frames))
                .map(method -> ", in " + method)
                .orElse("");
    }
}
