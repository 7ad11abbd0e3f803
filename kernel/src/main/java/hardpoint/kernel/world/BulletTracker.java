package hardpoint.kernel.world;

import hardpoint.api.Fate;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.kernel.turn.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real bullets in the air, and which of them an event speaks of. */
final class BulletTracker {
    /** A shot dated across a gap in the scans can be a few steps off. */
    private static final double MAX_RADIUS_ERROR = 60;

    private final List<TrackedShot> incoming = new ArrayList<>();
    private final List<TrackedShot> outgoing = new ArrayList<>();
    private final List<TrackedShot> detected = new ArrayList<>();
    private final List<TrackedShot> ended = new ArrayList<>();
    private final List<Shot> incomingView = Collections.unmodifiableList(incoming);
    private final List<Shot> outgoingView = Collections.unmodifiableList(outgoing);
    private final List<Shot> detectedView = Collections.unmodifiableList(detected);
    private final List<Shot> endedView = Collections.unmodifiableList(ended);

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

    void fire(TrackedShot shot) {
        outgoing.add(shot);
    }

    void forgetOursFiredAt(int time) {
        outgoing.removeIf(shot -> shot.wave().fireTime() == time);
    }

    /** Ends the bullets that this turn's events speak of, and those that have passed their target. */
    void update(List<Event> events, Snapshot me) {
        for (int index = 0; index < events.size(); index++) {
            Event event = events.get(index);
            if (event instanceof Event.BulletHit hit) {
                endOurs(hit.bullet(), Fate.HIT, hit.victim());
            } else if (event instanceof Event.HitByBullet hit) {
                endTheirs(hit.shooter(), hit.bullet(), Fate.HIT, me.time());
            } else if (event instanceof Event.BulletHitBullet met) {
                endOurs(met.ours(), Fate.SHOT_DOWN, null);
                endTheirs(met.shooter(), met.theirs(), Fate.SHOT_DOWN, me.time());
            }
        }
        endMisses(incoming, me);
        endMisses(outgoing, me);
    }

    /** Ends our bullet. Hitting a robot other than its target counts as a miss. */
    private void endOurs(Event.Bullet bullet, Fate fate, @Nullable String victim) {
        for (TrackedShot shot : outgoing) {
            if (shot.heading() == bullet.heading() && shot.wave().power() == bullet.power()) {
                boolean stray = victim != null && !victim.equals(shot.enemy().name());
                end(outgoing, shot, stray ? Fate.MISSED : fate, bullet.heading());
                return;
            }
        }
    }

    /** Ends an enemy's bullet that hit a teammate. Its heading stays unknown, since it says nothing of how we are aimed at. */
    void stop(String shooter, Event.Bullet bullet, int time) {
        endTheirs(shooter, bullet, Fate.MISSED, time);
    }

    /** Ends the enemy's bullet that best fits what was seen, if any does. */
    private void endTheirs(String shooter, Event.Bullet bullet, Fate fate, int time) {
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
            end(incoming, best, fate, fate == Fate.MISSED ? Double.NaN : bullet.heading());
        }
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

    List<Shot> incoming() {
        return incomingView;
    }

    List<Shot> outgoing() {
        return outgoingView;
    }

    List<Shot> detected() {
        return detectedView;
    }

    List<Shot> ended() {
        return endedView;
    }
}
