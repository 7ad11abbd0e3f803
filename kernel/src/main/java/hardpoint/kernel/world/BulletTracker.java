package hardpoint.kernel.world;

import hardpoint.api.Fate;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.kernel.turn.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real bullets in the air, and which of them an event speaks of. */
final class BulletTracker {
    /** A shot dated across a gap in the scans can be a few steps off. */
    private static final double MAX_RADIUS_ERROR = 60;

    final List<TrackedShot> incoming = new ArrayList<>();
    final List<TrackedShot> outgoing = new ArrayList<>();
    final List<TrackedShot> detected = new ArrayList<>();
    final List<TrackedShot> ended = new ArrayList<>();

    void startRound() {
        incoming.clear();
        outgoing.clear();
    }

    void startTurn() {
        detected.clear();
        ended.clear();
    }

    void detect(TrackedShot shot) {
        incoming.add(shot);
        detected.add(shot);
    }

    /** Ends our bullet. Hitting a robot other than its target counts as a miss. */
    void endOurs(Event.Bullet bullet, Fate fate, @Nullable String victim) {
        for (TrackedShot shot : outgoing) {
            if (shot.heading() == bullet.heading() && shot.wave().power() == bullet.power()) {
                boolean stray = victim != null && !victim.equals(shot.enemy().name());
                end(outgoing, shot, stray ? Fate.MISSED : fate, bullet.heading());
                return;
            }
        }
    }

    /** Ends the enemy's bullet that best fits what was seen, if any does. */
    void endTheirs(String shooter, Event.Bullet bullet, Fate fate, int time) {
        TrackedShot best = null;
        double leastError = MAX_RADIUS_ERROR;
        for (TrackedShot shot : incoming) {
            Wave wave = shot.wave();
            // Events place a bullet at either end of its latest step.
            double error = Math.abs(wave.origin().distanceTo(bullet) - wave.radius(time) + wave.speed() / 2)
                    + 20 * Math.abs(wave.power() - bullet.power());
            if (error < leastError && shot.enemy().name().equals(shooter)) {
                best = shot;
                leastError = error;
            }
        }
        if (best != null) {
            end(incoming, best, fate, bullet.heading());
        }
    }

    void endMisses(Snapshot me) {
        endMisses(incoming, me);
        endMisses(outgoing, me);
    }

    private void endMisses(List<TrackedShot> shots, Snapshot me) {
        for (int index = shots.size() - 1; index >= 0; index--) {
            TrackedShot shot = shots.get(index);
            if (shot.wave().hasPassed(shot.ours() ? shot.enemy().last() : me, me.time())) {
                end(shots, shot, Fate.MISSED, shot.heading());
            }
        }
    }

    private void end(List<TrackedShot> shots, TrackedShot shot, Fate fate, double heading) {
        shots.remove(shot);
        shot.end(fate, heading);
        ended.add(shot);
    }
}
