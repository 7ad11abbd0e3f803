package hardpoint.plugins.shield;

import hardpoint.api.Angles;
import hardpoint.api.Drive;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;

/** The shield's movement: it keeps a {@link Stance}, takes a {@link Sidestep}, and steps back. */
final class Footwork {
    /** In radians. */
    private static final double SIDE_ON = 0.3;

    private static final double ROUNDING = 1e-9;

    Stance stance = Stance.CREEPING;
    /** How far ahead of the stance's own place a step has taken the robot. */
    private double ahead;
    /** Only a wall makes these run out before the robot is back. */
    private int turnsToGetBack;

    private boolean hasStepped;

    void startRound() {
        turnsToGetBack = 0;
        ahead = 0;
        hasStepped = false;
    }

    void observe(Snapshot me) {
        ahead = turnsToGetBack > 0 ? ahead + me.velocity() - stance.speed : 0;
        turnsToGetBack = Math.abs(ahead) < ROUNDING ? 0 : turnsToGetBack - 1;
    }

    boolean isOnItsSpot() {
        return turnsToGetBack == 0;
    }

    /** Faces clockwise before it moves, so that guns always read one direction. */
    Drive stand(Snapshot me, Position enemy) {
        if (!isOnItsSpot()) {
            return new Drive(turn(me, enemy), stance.speed - ahead);
        }
        double turn = turn(me, enemy);
        if (stance == Stance.STILL && !hasStepped && Math.abs(turn) < SIDE_ON) {
            // The enemy's first aim then reads the same direction as its later ones.
            return step(me, enemy, Sidestep.TINY, true);
        }
        return new Drive(turn, me.velocity() == 0 && Math.abs(turn) > Math.PI / 2 ? 0 : stance.speed);
    }

    /** One turn of a step. Full speed covers the longer ones in just their turns. */
    Drive step(Snapshot me, Position enemy, Sidestep step, boolean comesBack) {
        hasStepped = true;
        turnsToGetBack = comesBack || stance == Stance.STILL || step.turnsOut > 1 ? step.turnsBack + 2 : 0;
        return new Drive(turn(me, enemy), step.turnsOut > 1 ? Double.POSITIVE_INFINITY : stance.speed + step.length);
    }

    /** A turn between a step and the step back would move the spot. */
    private double turn(Snapshot me, Position enemy) {
        boolean keepsHeading = stance == Stance.STILL && !isOnItsSpot();
        return keepsHeading ? 0 : Angles.relative(enemy.bearingTo(me) + Math.PI / 2 - me.heading());
    }
}
