package hardpoint.lab.watch;

import hardpoint.api.Visit;
import hardpoint.api.World;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.replay.Replayer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gathers the virtual bullets of a replay, for a recording that has none or for guns other than those that fought. */
public final class VirtualShots implements Replayer.Watcher {
    private final List<Trace.VirtualShot> shots = new ArrayList<>();

    @Override
    public void scored(World world, Visit visit, List<String> guns, double[] aims) {
        List<Trace.VirtualBullet> bullets = IntStream.range(0, aims.length)
                .filter(gun -> !Double.isNaN(aims[gun]))
                .mapToObj(gun -> new Trace.VirtualBullet(guns.get(gun), aims[gun], visit.wouldHit(aims[gun])))
                .toList();
        shots.add(new Trace.VirtualShot(world.round(), visit.wave().fireTime(), world.time(), "", bullets));
    }

    /** The same trace with these virtual bullets. */
    public Trace addedTo(Trace trace) {
        return new Trace(trace.handovers(), trace.marks(), trace.counters(), shots, trace.beliefs());
    }
}
