package hardpoint.kernel.world;

import hardpoint.api.Angles;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import org.jspecify.annotations.Nullable;

/** Extends a robot's chain of snapshots, so that it has one for every turn even when scans or turns were lost. */
final class ScanInterpolator {
    private ScanInterpolator() {}

    static Snapshot extend(@Nullable Snapshot last, int time, Body body, double energy) {
        if (last == null) {
            return new Snapshot(time, body, energy, null);
        }
        Snapshot previous = last;
        int gap = time - last.time();
        for (int step = 1; step < gap; step++) {
            double share = step / (double) gap;
            // The last step is known exactly: it is the present velocity along the present heading.
            Position place = step == gap - 1
                    ? body.coast(-1)
                    : new Point(last.x() + share * (body.x() - last.x()), last.y() + share * (body.y() - last.y()));
            double heading = last.heading() + share * Angles.relative(body.heading() - last.heading());
            double velocity = last.velocity() + share * (body.velocity() - last.velocity());
            Body between = new Body(place.x(), place.y(), Angles.absolute(heading), velocity);
            previous = new Snapshot(last.time() + step, between, last.energy(), previous);
        }
        return new Snapshot(time, body, energy, previous);
    }
}
