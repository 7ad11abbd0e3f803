package hardpoint.lab.replay;

import hardpoint.lab.PartFailure;
import java.util.function.Supplier;

/** Guards a call that the lab makes to a part without the kernel, as the kernel guards its own. */
final class PartCalls {
    private PartCalls() {}

    static <T> T ask(String part, int round, int turn, Supplier<T> call) {
        try {
            T answer = call.get();
            if (answer instanceof Double number && !Double.isFinite(number)) {
                throw new IllegalStateException("it answered " + number);
            }
            return answer;
        } catch (Exception | Error fault) {
            throw new PartFailure(part, round, turn, fault);
        }
    }

    static void tell(String part, int round, int turn, Runnable call) {
        ask(part, round, turn, () -> {
            call.run();
            return true;
        });
    }
}
