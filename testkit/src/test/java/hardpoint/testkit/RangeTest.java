package hardpoint.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Gun;
import hardpoint.api.Movement;
import hardpoint.api.Observer;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Wave;
import hardpoint.api.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RangeTest {
    private static final Gun HEAD_ON = Wave::bearing;
    private static final Body SOUTH = new Body(400, 100, 0, 0);
    private static final Body NORTH = new Body(400, 500, 0, 0);

    /** Aims away from the enemy until it has been told of a turn. */
    private static final class ObservingGun implements Gun, Observer {
        private int turns;

        @Override
        public void observe(World world) {
            turns++;
        }

        @Override
        public double aim(Wave wave) {
            return wave.bearing() + (turns > 0 ? 0 : Math.PI);
        }
    }

    @Test
    void anObservingGunIsToldOfEveryTurn() {
        ObservingGun gun = new ObservingGun();
        assertThat(Range.hitRate(gun, Mover.still())).isEqualTo(1);
        assertThat(gun.turns).isEqualTo(6000);
        assertThat(Range.hitRateFromMemory(new ObservingGun(), Mover.still())).isEqualTo(1);
    }

    @Test
    void tenHitsOfPowerTwoWinARoundAndAnObserverHearsOfEach() {
        List<RoundResult> heard = new ArrayList<>();
        Observer observer = new Observer() {
            @Override
            public void onRoundEnd(RoundResult result) {
                heard.add(result);
            }
        };
        assertThat(Range.duel(List.of(HEAD_ON, observer), Mover.still(), 2))
                .containsExactly(new RoundResult(0, true, 100, 0), new RoundResult(1, true, 100, 0))
                .isEqualTo(heard);
        assertThat(heard.get(0).ourScore()).isEqualTo(100 + 20 + 60);
    }

    @Test
    void sevenHitsOfPowerThreeLoseIt() {
        assertThat(Range.round(List.of(), Gunner.HEAD_ON.on(Mover.still(), 3), SOUTH, NORTH))
                .isEqualTo(new RoundResult(0, false, 0, 7 * 16));
    }

    @Test
    void aRammerKillsWithoutABullet() {
        Movement still = world -> Drive.STILL;
        List<Double> distances = new ArrayList<>();
        Observer observer = new Observer() {
            @Override
            public void observe(World world) {
                world.target().ifPresent(enemy -> distances.add(world.me().distanceTo(enemy.last())));
            }
        };
        assertThat(Range.round(List.of(still, observer), Mover.rammer(), SOUTH, NORTH)
                        .won())
                .isFalse();
        assertThat(distances).hasSizeLessThan(Physics.INACTIVITY_TURNS).allMatch(distance -> distance >= 36);
    }

    @Test
    void aPartThatThrowsFailsTheTestWithItsStackTrace() {
        Movement broken = world -> {
            throw new IllegalStateException("no route");
        };
        assertThatThrownBy(() -> Range.duel(List.of(broken), Mover.still(), 1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("no route");
    }
}
