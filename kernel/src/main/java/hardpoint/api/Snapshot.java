package hardpoint.api;

import org.jspecify.annotations.Nullable;

/** A robot's state on one turn, linked to every earlier turn of the round since it was first seen. Immutable. */
public final class Snapshot implements Position {
    private static final double STILL_DISTANCE = 4;

    private final int time;
    private final Body body;
    private final double energy;
    private final @Nullable Snapshot previous;
    private final int direction;
    private final int reversalTime;
    private final int speedChangeTime;
    private final int brakingTime;

    public Snapshot(int time, Body body, double energy, @Nullable Snapshot previous) {
        this.time = time;
        this.body = body;
        this.energy = energy;
        this.previous = previous;
        double velocity = body.velocity();
        if (previous == null) {
            direction = velocity < 0 ? -1 : 1;
            reversalTime = time;
            speedChangeTime = time;
            brakingTime = time;
        } else {
            direction = velocity == 0 ? previous.direction : velocity < 0 ? -1 : 1;
            reversalTime = direction == previous.direction ? previous.reversalTime : time;
            speedChangeTime = Math.abs(velocity - previous.velocity()) < 0.01 ? previous.speedChangeTime : time;
            brakingTime = Math.abs(velocity) < Math.abs(previous.velocity()) ? time : previous.brakingTime;
        }
    }

    public int time() {
        return time;
    }

    public Body body() {
        return body;
    }

    @Override
    public double x() {
        return body.x();
    }

    @Override
    public double y() {
        return body.y();
    }

    public double heading() {
        return body.heading();
    }

    public double velocity() {
        return body.velocity();
    }

    public double energy() {
        return energy;
    }

    /** The same robot some turns earlier, or as early as is known. */
    public Snapshot ago(int turns) {
        Snapshot earlier = this;
        for (int step = 0; step < turns && earlier.previous != null; step++) {
            earlier = earlier.previous;
        }
        return earlier;
    }

    /** Whether it has stayed within 4 pixels of here for some turns. */
    public boolean isStill(int turns) {
        Snapshot earlier = this;
        for (int step = 0; step < turns && distanceTo(earlier) < STILL_DISTANCE; step++) {
            earlier = earlier.ago(1);
        }
        return distanceTo(earlier) < STILL_DISTANCE;
    }

    /** 1 if it last moved forwards, -1 if backwards. */
    public int direction() {
        return direction;
    }

    /** The change of speed over the last turn: up to 1 when speeding up, -2 when braking, less at a wall. */
    public double acceleration() {
        return Math.abs(velocity()) - Math.abs(ago(1).velocity());
    }

    /** How far it turned right over the last turn. */
    public double turnRate() {
        return Angles.relative(heading() - ago(1).heading());
    }

    public int turnsSinceReversal() {
        return time - reversalTime;
    }

    public int turnsSinceSpeedChange() {
        return time - speedChangeTime;
    }

    public int turnsSinceBraking() {
        return time - brakingTime;
    }
}
