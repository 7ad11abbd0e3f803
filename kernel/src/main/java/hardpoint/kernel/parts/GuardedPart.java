package hardpoint.kernel.parts;

import hardpoint.api.MemberStats;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.RoundResult;
import hardpoint.api.World;
import hardpoint.plan.PartPlan;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds one part, and keeps its faults and its time away from the rest of the robot. */
public final class GuardedPart<T extends Part> {
    /** What all instances of one name share: a gun that fails against one enemy is left out against all. */
    static final class PartStatus {
        final String name;
        long nanos;
        boolean failed;

        PartStatus(String name) {
            this.name = name;
        }
    }

    private final PartPlan plan;
    private final PartStatus status;
    private final PartTimer timer;
    private final FaultLog faultLog;
    private @Nullable T part;
    private boolean inRound;
    private long observedTurn = -1;

    GuardedPart(PartPlan plan, PartStatus status, PartTimer timer, FaultLog faultLog, Supplier<T> factory) {
        this.plan = plan;
        this.status = status;
        this.timer = timer;
        this.faultLog = faultLog;
        part = guard((make, unused) -> make.get(), factory, factory);
    }

    public String name() {
        return status.name;
    }

    public PartPlan plan() {
        return plan;
    }

    public boolean failed() {
        return status.failed;
    }

    public boolean holds(Class<?> type) {
        return type.isInstance(part);
    }

    /** Shows an {@link Observer} this turn, unless it has seen it. */
    public void observe(World world) {
        if (observedTurn == timer.turns()) {
            return;
        }
        observedTurn = timer.turns();
        if (!inRound) {
            inRound = true;
            tell((observer, value) -> ((Observer) observer).onRoundStart(value), world);
        }
        tell((observer, value) -> ((Observer) observer).observe(value), world);
    }

    List<MemberStats> members() {
        return Objects.requireNonNullElse(ask((asked, unused) -> List.copyOf(asked.memberStats()), this), List.of());
    }

    void endRound(RoundResult result) {
        if (inRound) {
            inRound = false;
            tell((observer, value) -> ((Observer) observer).onRoundEnd(value), result);
        }
    }

    /** The part's answer, or null once it has failed. */
    <A, R> @Nullable R ask(BiFunction<T, A, R> question, A argument) {
        return part == null ? null : guard(question, part, argument);
    }

    /** The part's answer, or the fallback once it has failed. */
    public <A> double askNumber(BiFunction<T, A, Double> question, A argument, double fallback) {
        Double answer = ask(question, argument);
        if (answer != null && answer.isNaN()) {
            fail(new IllegalStateException("it answered NaN"));
        }
        return answer == null || answer.isNaN() ? fallback : answer;
    }

    public <A> void tell(BiConsumer<T, A> message, A argument) {
        ask(
                (listener, value) -> {
                    message.accept(listener, value);
                    return true;
                },
                argument);
    }

    private <S, A, R> @Nullable R guard(BiFunction<S, A, R> call, S subject, A argument) {
        if (status.failed) {
            return null;
        }
        long start = timer.start();
        try {
            return Objects.requireNonNull(call.apply(subject, argument), "it answered null");
        } catch (Exception | AssertionError | LinkageError | VirtualMachineError fault) {
            // Other errors are the engine's way of ending a round, and must pass.
            fail(fault);
            return null;
        } finally {
            status.nanos += timer.since(start);
        }
    }

    private void fail(Throwable fault) {
        status.failed = true;
        // If it ate the heap, this gives it back.
        part = null;
        faultLog.add(status.name, fault);
    }
}
