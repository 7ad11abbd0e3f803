package hardpoint.plugins.shield;

import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Shot;
import org.jspecify.annotations.Nullable;

/** One enemy bullet in the air, and what the shield has done about it. */
final class IncomingBullet {
    final Shot shot;
    /** The radians that the enemy's body turned between aiming and firing. */
    final double bodyTurn;

    /** The shot that we have fired at it, if any. */
    @Nullable
    ShieldShot firstShot;

    /** The miss of that shot has been learned from. */
    boolean missKnown;

    /** No early shot was likely enough to stop it. */
    boolean waitsForLateShot;

    /** No more shots will be fired at it. */
    boolean ignored;

    IncomingBullet(Shot shot, double bodyTurn) {
        this.shot = shot;
        this.bodyTurn = bodyTurn;
    }

    /** Counts the bullet once it has ended, and marks a hit with its likely reason. */
    void report(EventLog log, boolean predicted) {
        if (shot.fate() == Fate.SHOT_DOWN) {
            log.count("bullets shot down", 1);
        } else if (shot.fate() == Fate.HIT) {
            log.count("bullets that got through", 1);
            log.mark(
                    "hit by a bullet of power {} from {} pixels: {}",
                    shot.wave().power(),
                    Math.round(shot.wave().distance()),
                    reasonForHit(predicted));
        }
    }

    private String reasonForHit(boolean predicted) {
        if (firstShot == null && shot.wave().distance() < ShieldPolicy.POINT_BLANK) {
            return "it was too close to intercept";
        }
        if (!predicted) {
            return "its aim was not predicted";
        }
        return firstShot == null ? "no shot could be fired at it in time" : "our shot at it missed";
    }
}
