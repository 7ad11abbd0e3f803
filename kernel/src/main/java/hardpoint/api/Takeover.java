package hardpoint.api;

import java.util.Objects;

/**
 * A tactic's commands for one turn.
 *
 * @param aim the absolute angle to turn the gun to, which counts from the next turn's shot
 * @param fire the power to fire now, along the gun's present heading, if it is cool; 0 holds fire
 */
public record Takeover(Drive drive, double aim, double fire) {
    public Takeover {
        Objects.requireNonNull(drive, "drive");
        if (!Double.isFinite(aim) || Double.isNaN(fire)) {
            throw new IllegalArgumentException("cannot aim at " + aim + " and fire " + fire);
        }
    }
}
