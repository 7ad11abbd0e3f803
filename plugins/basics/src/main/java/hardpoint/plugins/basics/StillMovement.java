package hardpoint.plugins.basics;

import hardpoint.api.Drive;
import hardpoint.api.Id;
import hardpoint.api.Movement;
import hardpoint.api.World;
import org.pf4j.Extension;

@Extension
@Id(value = "still", summary = "Does not move while an enemy is in sight.")
public final class StillMovement implements Movement {
    @Override
    public Drive drive(World world) {
        return Drive.STILL;
    }
}
