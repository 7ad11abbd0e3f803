package hardpoint.worker;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.util.regex.Pattern;

/** Changes the engine's classes as they load. Its options are the names of changes, with commas between them. */
public final class EngineAgent {
    /** What the agent can do to the engine. */
    public enum Change {
        /** Must come before the short idle waits, which would take one of the waits that it replaces. */
        FAST_HANDOVER,
        SHORT_IDLE_WAITS,
        WARM_ROBOTS,
        NO_THREAD_STOP,
        NO_SANDBOX
    }

    private EngineAgent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        Pattern.compile(",")
                .splitAsStream(options)
                .map(Change::valueOf)
                .map(EngineAgent::transformer)
                .forEach(instrumentation::addTransformer);
    }

    private static ClassFileTransformer transformer(Change change) {
        return switch (change) {
            case FAST_HANDOVER -> new TurnHandoverPatches();
            case WARM_ROBOTS -> new WarmLoaderPatches();
            case SHORT_IDLE_WAITS -> new IdleWaitPatches();
            case NO_THREAD_STOP -> new RemovedCalls(RemovedCalls.THREAD_STOP);
            case NO_SANDBOX -> new RemovedCalls(RemovedCalls.SANDBOX);
        };
    }
}
