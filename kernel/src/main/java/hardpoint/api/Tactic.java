package hardpoint.api;

import java.util.Optional;

/** Overrides movement and firing for a while. The first in the loadout that answers with commands decides. */
public interface Tactic extends Observer {
    Optional<Takeover> act(World world);
}
