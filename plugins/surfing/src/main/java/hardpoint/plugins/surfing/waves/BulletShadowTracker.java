package hardpoint.plugins.surfing.waves;

import hardpoint.api.Fate;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.toolkit.Shadows;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Our recent bullets, which cast bullet shadows. A shadow outlasts its bullet, so a bullet is kept for a while after it
 * ends.
 */
final class BulletShadowTracker {
    /** In turns: longer than any bullet flies on a duel's field. */
    private static final int LIFETIME = 100;

    private final Map<Shot, Integer> lastTurns = new LinkedHashMap<>();

    void clear() {
        lastTurns.clear();
    }

    /** Returns whether any shadow has come or gone. */
    boolean update(World world) {
        boolean changed = false;
        for (Shot shot : world.outgoing()) {
            changed |= lastTurns.putIfAbsent(shot, shot.wave().fireTime() + LIFETIME) == null;
        }
        for (Shot shot : world.ended()) {
            if (shot.ours() && shot.fate() != Fate.MISSED) {
                changed |= !Objects.equals(lastTurns.put(shot, world.time()), world.time());
            }
        }
        if (changed) {
            lastTurns.keySet().removeIf(shot -> shot.wave().fireTime() + LIFETIME < world.time());
        }
        return changed;
    }

    void castOn(Wave theirs, Shadows.Receiver receiver) {
        lastTurns.forEach((shot, lastTurn) -> Shadows.cast(shot.wave(), shot.heading(), lastTurn, theirs, receiver));
    }
}
