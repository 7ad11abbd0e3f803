package hardpoint.lab;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Runs jobs on a fixed number of threads. The first failure is thrown to the caller as it was. */
public final class Tasks implements AutoCloseable {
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
        CompletionService<Map.Entry<T, R>> results = new ExecutorCompletionService<>(threads);
        List<Future<Map.Entry<T, R>>> pending = jobs.stream()
                .map(job -> results.submit(() -> Map.entry(job, work.apply(job))))
                .toList();
        try {
            for (int left = jobs.size(); left > 0; left--) {
                Map.Entry<T, R> done = results.take().get();
                receiver.accept(done.getKey(), done.getValue());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new UserError("interrupted", interrupted);
        } catch (ExecutionException failed) {
            Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
            Throwables.throwIfUnchecked(cause);
            throw new UserError(cause.toString(), cause);
        } finally {
            pending.forEach(job -> job.cancel(true));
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
