package hardpoint.plugins.basics;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Observer;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Tactic;
import hardpoint.api.World;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RamFinishTest {
    /** Fires past us until it has no energy left. */
    private static final ScriptedRobot WASTEFUL = new ScriptedRobot() {
        @Override
        public Drive drive(Snapshot self, Snapshot robot) {
            return Drive.STILL;
        }

        @Override
        public double fire(Snapshot self, Snapshot robot) {
            return self.bearingTo(robot) + 1;
        }
    };

    private record Turn(boolean disabled, boolean bulletsInTheAir, boolean moving, double distance) {}

    /** The turns of one round on which the enemy lives. */
    private static List<Turn> play(Tactic tactic) {
        List<Turn> turns = new ArrayList<>();
        Observer watcher = new Observer() {
            @Override
            public void observe(World world) {
                world.target()
                        .map(Enemy::last)
                        .ifPresent(enemy -> turns.add(new Turn(
                                enemy.energy() == 0,
                                !world.incoming().isEmpty(),
                                world.me().velocity() != 0,
                                world.me().distanceTo(enemy))));
            }
        };
        assertThat(Range.round(
                                List.of(tactic, new StillMovement(), watcher),
                                WASTEFUL,
                                new Body(200, 300, 0, 0),
                                new Body(600, 300, 0, 0))
                        .won())
                .isTrue();
        return turns;
    }

    @Test
    void itRamsADisabledEnemyLongBeforeInactivityWouldKillIt() {
        KeptEvents events = new KeptEvents();
        List<Turn> turns = play(new RamFinish(events));

        assertThat(turns.get(turns.size() - 1).distance()).isLessThan(2 * Physics.HALF_DIAGONAL);
        assertThat(turns.size()).isLessThan(play(world -> Optional.empty()).size() - 300);
        assertThat(events.marks())
                .containsExactly(
                        "started ramming: the enemy is disabled, 400 pixels away, and has no bullet in the air",
                        "stopped ramming: no enemy is left");
    }

    @Test
    void itWaitsUntilTheEnemyIsDisabledAndItsBulletsHavePassed() {
        List<Turn> turns = play(new RamFinish(EventLog.OFF));

        assertThat(turns)
                .filteredOn(turn -> turn.disabled() && turn.bulletsInTheAir())
                .hasSizeGreaterThan(20);
        assertThat(turns)
                .filteredOn(Turn::moving)
                .isNotEmpty()
                .allMatch(turn -> turn.disabled() && !turn.bulletsInTheAir());
    }
}
