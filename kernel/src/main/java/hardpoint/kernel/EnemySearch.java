package hardpoint.kernel;

import hardpoint.api.Arena;
import hardpoint.api.Drive;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.Position;
import hardpoint.api.Snapshot;
import hardpoint.api.Takeover;
import hardpoint.kernel.parts.ActiveParts;
import hardpoint.kernel.turn.Tracer;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.kernel.world.WorldModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes over like a tactic when no enemy is within the radar's range, and tours the field until one is. On a field
 * that is wider than that range it then closes in, since few movements do and a far enemy is soon lost again.
 */
final class EnemySearch {
    /** From the middle of a square cell of this side, the radar reaches the corners. */
    private static final double MAX_CELL = Math.sqrt(2) * Physics.RADAR_RANGE;

    private static final String NAME = "enemy-search";
    private static final int SWEEP_TURNS = 8;
    private static final double ARRIVED = 10;
    private static final double FAR = 1000;
    private static final double NEAR = 700;
    private static final double MAX_TURN_WHILE_DRIVING = 0.5;
    /** Below this, energy is worth more in the fight to come than in putting off the drain. */
    private static final double ENERGY_RESERVE = 25;

    private final WorldModel world;
    private final Tracer tracer;
    private final Arena arena;
    private final boolean radarCoversField;
    private final InactivityTimer inactivity = new InactivityTimer();
    private final List<Point> unvisited = new ArrayList<>();
    private int turnsAtCell;
    private boolean closing;
    private boolean awaitingFirstHit;

    EnemySearch(WorldModel world, Tracer tracer) {
        this.tracer = tracer;
        this.world = world;
        arena = world.arena();
        radarCoversField = Math.hypot(arena.width(), arena.height()) <= Physics.RADAR_RANGE;
    }

    void startRound() {
        inactivity.startRound();
        unvisited.clear();
        turnsAtCell = 0;
        closing = false;
        awaitingFirstHit = false;
    }

    void fired(double power) {
        inactivity.count(power, world.time());
    }

    /** Whether the radar has found no target for two full sweeps. */
    boolean isBlind() {
        EnemyModel target = world.targetModel();
        if (target != null && !target.isLost(world.time())) {
            return false;
        }
        return world.time() > EnemyModel.MAX_SCAN_AGE
                && world.targets().stream().allMatch(enemy -> enemy.isLost(world.time()));
    }

    /** Null while the robot's own parts can fight. */
    @Nullable
    Takeover act(ActiveParts parts) {
        if (radarCoversField || world.others() == 0 || !parts.canMove()) {
            return null;
        }
        if (isBlind()) {
            awaitingFirstHit = true;
            tracer.drives(NAME, true);
            return new Takeover(tour(), world.gunHeading(), powerAgainstDrain(parts));
        }
        EnemyModel target = world.targetModel();
        if (target == null || !arena.isWiderThanRadar()) {
            return null;
        }
        // Under fire, the movement knows best.
        boolean safe = world.incoming().isEmpty();
        closing = safe && world.me().distanceTo(target.last()) > (closing ? NEAR : FAR);
        awaitingFirstHit = closing || (awaitingFirstHit && safe && !someShotHit());
        double power = awaitingFirstHit ? powerAgainstDrain(parts) : 0;
        if (!closing && power == 0) {
            return null;
        }
        tracer.drives(NAME, true);
        return new Takeover(
                closing ? driveTo(target.last()) : Drive.STILL, world.me().bearingTo(target.last()), power);
    }

    private boolean someShotHit() {
        return world.ended().stream().anyMatch(shot -> shot.fate() == Fate.HIT);
    }

    /** A long search would let the inactivity drain take the energy that we could have scored as damage. */
    private double powerAgainstDrain(ActiveParts parts) {
        return parts.canFire() && world.me().energy() > ENERGY_RESERVE ? inactivity.powerDue(world.time()) : 0;
    }

    /** Drives to the nearest cell that is not searched yet, and waits there for one sweep of the radar. */
    private Drive tour() {
        if (unvisited.isEmpty()) {
            int columns = (int) Math.ceil(arena.width() / MAX_CELL);
            int rows = (int) Math.ceil(arena.height() / MAX_CELL);
            for (int column = 0; column < columns; column++) {
                for (int row = 0; row < rows; row++) {
                    unvisited.add(
                            new Point((column + 0.5) * arena.width() / columns, (row + 0.5) * arena.height() / rows));
                }
            }
        }
        Point cell = Collections.min(unvisited, Comparator.comparingDouble(world.me()::distanceTo));
        turnsAtCell = world.me().distanceTo(cell) < ARRIVED ? turnsAtCell + 1 : 0;
        if (turnsAtCell > SWEEP_TURNS) {
            unvisited.remove(cell);
        }
        return driveTo(cell);
    }

    private Drive driveTo(Position goal) {
        Snapshot me = world.me();
        Drive drive = Drive.along(me.body(), me.bearingTo(goal), me.distanceTo(goal));
        return Math.abs(drive.turn()) > MAX_TURN_WHILE_DRIVING ? new Drive(drive.turn(), 0) : drive;
    }
}
