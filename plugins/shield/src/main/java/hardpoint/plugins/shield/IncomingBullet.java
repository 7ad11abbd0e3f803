package hardpoint.plugins.shield;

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

    /** No early shot was likely enough to stop it. */
    boolean waitsForLateShot;

    /** No more shots will be fired at it. */
    boolean ignored;

    IncomingBullet(Shot shot, double bodyTurn) {
        this.shot = shot;
        this.bodyTurn = bodyTurn;
    }
}
