package hardpoint.kernel;

import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.World;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds one part, and keeps its faults and its time away from the rest of the robot. */
final class Mount<T extends Part> {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");

    /** What all instances of one name share: a gun that fails against one enemy is benched against all. */
    static final class Account {
        final String name;
        long nanos;
        boolean benched;

        Account(String name) {
            this.name = name;
        }
    }

    final String plugin;
    private final Account account;
    private final Stopwatch stopwatch;
    private @Nullable T part;

    Mount(String plugin, Account account, Stopwatch stopwatch, Supplier<T> factory) {
        this.plugin = plugin;
        this.account = account;
        this.stopwatch = stopwatch;
        part = guard((make, unused) -> make.get(), factory, factory);
    }

    String name() {
        return account.name;
    }

    boolean benched() {
        return account.benched;
    }

    boolean holds(Class<?> type) {
        return type.isInstance(part);
    }

    void observe(World world) {
        tell((observer, news) -> ((Observer) observer).observe(news), world);
    }

    /** The part's answer, or null once it is benched. */
    <A, R> @Nullable R ask(BiFunction<T, A, R> question, A argument) {
        return part == null ? null : guard(question, part, argument);
    }

    /** The part's answer, or the fallback once it is benched. */
    <A> double askNumber(BiFunction<T, A, Double> question, A argument, double fallback) {
        Double answer = ask(question, argument);
        if (answer != null && answer.isNaN()) {
            bench(new IllegalStateException("it answered NaN"));
        }
        return answer == null || answer.isNaN() ? fallback : answer;
    }

    <A> void tell(BiConsumer<T, A> message, A argument) {
        ask(
                (listener, news) -> {
                    message.accept(listener, news);
                    return true;
                },
                argument);
    }

    private <S, A, R> @Nullable R guard(BiFunction<S, A, R> call, S subject, A argument) {
        if (account.benched) {
            return null;
        }
        long start = stopwatch.start();
        try {
            return Objects.requireNonNull(call.apply(subject, argument), "it answered null");
        } catch (Exception | AssertionError | LinkageError | VirtualMachineError fault) {
            // Other errors are the engine's way of ending a round, and must pass.
            bench(fault);
            return null;
        } finally {
            account.nanos += stopwatch.since(start);
        }
    }

    private void bench(Throwable fault) {
        account.benched = true;
        // If it ate the heap, this gives it back.
        part = null;
        LOG.error("{} is benched for this battle", account.name, fault);
    }
}
