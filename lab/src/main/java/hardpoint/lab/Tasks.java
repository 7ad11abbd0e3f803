package hardpoint.lab;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs jobs on a fixed number of threads. The first failure is thrown to the caller as it was. */
public final class Tasks implements AutoCloseable {
    public static final Duration NO_LIMIT = Duration.ofNanos(Long.MAX_VALUE);

    private static final long WIDTH_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** The work for one job. */
    public interface Work<T, R> {
        R apply(T job) throws IOException, InterruptedException;
    }

    private final ExecutorService threads;

    public Tasks(int count) {
        threads = Executors.newFixedThreadPool(
                count, new ThreadFactoryBuilder().setDaemon(true).build());
    }

    /** Starts the jobs in order, and hands each result over on the calling thread as it comes. */
    public <T, R> void forEach(List<T> jobs, Work<T, R> work, BiConsumer<T, R> receiver) {
        Deque<T> waiting = new ArrayDeque<>(jobs);
        // Queueing them all keeps the threads busy while the receiver works.
        stream(() -> Optional.ofNullable(waiting.poll()), jobs::size, NO_LIMIT, work, receiver);
    }

    /**
     * Asks for a job whenever there is room for one, until there is none and all are done. At the time limit, those
     * under way are abandoned.
     *
     * @param width how many may run at once, which may change meanwhile; at least 1
     */
    public <T, R> void stream(
            Supplier<Optional<T>> next, IntSupplier width, Duration limit, Work<T, R> work, BiConsumer<T, R> receiver) {
        long start = System.nanoTime();
        CompletionService<Map.Entry<T, R>> results = new ExecutorCompletionService<>(threads);
        List<Future<?>> running = new ArrayList<>();
        try {
            while (true) {
                Optional<T> job = running.size() < width.getAsInt() ? next.get() : Optional.empty();
                if (job.isPresent()) {
                    running.add(results.submit(() -> Map.entry(job.get(), work.apply(job.get()))));
                    continue;
                }
                long left = running.isEmpty() ? 0 : limit.toNanos() - (System.nanoTime() - start);
                Future<Map.Entry<T, R>> done = results.poll(Math.min(left, WIDTH_CHECK_NANOS), TimeUnit.NANOSECONDS);
                if (done != null) {
                    running.removeIf(future -> future == done);
                    receiver.accept(done.get().getKey(), done.get().getValue());
                } else if (left <= WIDTH_CHECK_NANOS) {
                    return;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new UserError("interrupted", interrupted);
        } catch (ExecutionException failed) {
            Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
            Throwables.throwIfUnchecked(cause);
            throw new UserError(cause.toString(), cause);
        } finally {
            // Last first, so that no thread set free starts on another.
            Lists.reverse(running).forEach(job -> job.cancel(true));
        }
    }

    /** The results, in the order of the jobs. */
    public <T, R> List<R> map(List<T> jobs, Work<T, R> work) {
        Map<Integer, R> results = new TreeMap<>();
        this.<Integer, R>forEach(
                IntStream.range(0, jobs.size()).boxed().toList(), index -> work.apply(jobs.get(index)), results::put);
        return List.copyOf(results.values());
    }

    @Override
    public void close() {
        threads.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(threads, Duration.ofSeconds(5));
    }
}
