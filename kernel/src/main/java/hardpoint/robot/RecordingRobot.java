package hardpoint.robot;

import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;

/** A robot that also hands each turn to the lab, as a debug property. Only {@code record} builds it. */
public abstract class RecordingRobot extends HardpointRobot {
    public static final String TURN_PROPERTY = "hardpoint.turn";
    public static final String TRACE_PROPERTY = "hardpoint.trace";
    public static final String SEED_PROPERTY = "hardpoint.seed";

    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 19);
    private boolean toldSeed;

    @Override
    protected final boolean traces() {
        return true;
    }

    @Override
    protected final void decided(long seed, Observation observation, Orders orders) {
        if (!toldSeed) {
            toldSeed = true;
            setDebugProperty(SEED_PROPERTY, Long.toString(seed));
        }
        buffer.clear();
        TurnCodec.write(buffer, new TurnCodec.Turn(observation, orders));
        setDebugProperty(
                TURN_PROPERTY, Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), buffer.position())));
    }
}
