package hardpoint.toolkit;

import hardpoint.api.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A movement log for play it forward: a robot's state on every turn of the battle, in order. */
public final class Trail {
    private final List<Snapshot> turns = new ArrayList<>();

    /** Logs the turns since the last call. Snapshots that do not lead back to the trail's end are a new round. */
    public void extendTo(Snapshot now) {
        Deque<Snapshot> fresh = new ArrayDeque<>();
        Snapshot last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
        Snapshot step = now;
        while (step != last && step.ago(1) != step) {
            fresh.addFirst(step);
            step = step.ago(1);
        }
        if (step != last) {
            turns.add(step);
        }
        turns.addAll(fresh);
    }

    public int size() {
        return turns.size();
    }

    public Snapshot get(int index) {
        return turns.get(index);
    }

    public boolean startsRound(int index) {
        return turns.get(index).ago(1) == turns.get(index);
    }
}
