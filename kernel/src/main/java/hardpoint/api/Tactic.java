package hardpoint.api;

import java.util.Optional;

/** Takes over wheels and trigger for a while. The first in the loadout that wants them has them. */
public interface Tactic extends Observer {
    Optional<Takeover> act(World world);
}
