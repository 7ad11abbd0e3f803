package hardpoint.kernel.turn;

import hardpoint.api.Body;
import java.util.List;

/** All that the engine told the robot in one turn. */
public record Observation(
        int round,
        int time,
        Body body,
        double energy,
        double gunHeading,
        double gunHeat,
        double radarHeading,
        int others,
        List<Event> events) {
    public Observation with(int enemies, List<Event> other) {
        return new Observation(round, time, body, energy, gunHeading, gunHeat, radarHeading, enemies, other);
    }
}
