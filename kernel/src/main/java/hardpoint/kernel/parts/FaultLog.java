package hardpoint.kernel.parts;

import hardpoint.api.World;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.turn.Tracer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records why and when each part failed. */
final class FaultLog {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");
    /** A stack overflow's trace has a thousand lines. */
    private static final int MAX_TRACE_CHARS = 8000;

    private final World world;
    private final Tracer tracer;
    private List<Telemetry.Fault> faults = List.of();

    FaultLog(World world, Tracer tracer) {
        this.tracer = tracer;
        this.world = world;
    }

    void add(String part, Throwable cause) {
        StringWriter text = new StringWriter();
        cause.printStackTrace(new PrintWriter(text));
        String trace = text.toString().strip();
        List<Telemetry.Fault> longer = new ArrayList<>(faults);
        longer.add(new Telemetry.Fault(
                part, world.round(), world.time(), trace.substring(0, Math.min(trace.length(), MAX_TRACE_CHARS))));
        faults = List.copyOf(longer);
        tracer.logOf(Tracer.KERNEL)
                .mark("{} failed: {}", part, trace.lines().findFirst().orElse(""));
        LOG.error("{} failed, and is left out for the rest of the battle", part, cause);
    }

    List<Telemetry.Fault> faults() {
        return faults;
    }
}
