package hardpoint.kernel.world;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Wave;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is one turn's energy change, worked by hand. */
class EnergyDropTest {
    private static final String ENEMY = "a.Enemy 1";
    private static final Body ME = new Body(400, 300, 0, 0);
    private static final Body AFIELD = new Body(400, 500, 0, 0);
    private static final Event.Bullet BULLET = new Event.Bullet(0, 0, 0, 2);

    private final Kernel kernel = new Kernel(
            Plan.of(PartSetPlan.ofGuns(List.of(), 0)),
            (id, constructorArguments) -> id,
            Arena.STANDARD,
            0,
            VirtualBulletListener.NONE);

    private List<Double> see(int time, double myEnergy, Body enemy, double energy, Event... events) {
        List<Event> all = new ArrayList<>(List.of(events));
        all.add(new Event.Scan(ENEMY, enemy, energy, false));
        kernel.turn(new Observation(0, time, ME, myEnergy, 0, 0, 0, 1, all));
        return kernel.world().detected().stream()
                .map(shot -> shot.wave().power())
                .toList();
    }

    @Test
    void aShotLeftLastTurnsPlaceAndWasAimedTheTurnBefore() {
        see(39, 100, new Body(384, 500, Math.PI / 2, 8), 100);
        see(40, 100, new Body(392, 500, Math.PI / 2, 8), 100);
        assertThat(see(41, 100, new Body(400, 500, Math.PI / 2, 8), 98.1)).containsExactly(1.9);
        Wave wave = kernel.world().incoming().get(0).wave();
        assertThat(wave.origin()).isEqualTo(new Point(392, 500));
        assertThat(wave.fireTime()).isEqualTo(40);
        assertThat(wave.target().time()).isEqualTo(39);
    }

    @Test
    void hitsRefundsAndRamsAreTakenOut() {
        see(40, 100, AFIELD, 100);
        Event[] events = {
            new Event.BulletHit(ENEMY, BULLET), new Event.HitByBullet(ENEMY, BULLET), new Event.HitRobot(ENEMY, false)
        };
        assertThat(see(41, 95.4, AFIELD, 100 - 10 + 6 - 0.6, events)).isEmpty();
        assertThat(see(42, 90.8, AFIELD, 95.4 - 10 + 6 - 0.6 - 1.5, events)).containsExactly(1.5);
    }

    @Test
    void aHotGunCannotHaveFired() {
        see(29, 100, AFIELD, 100);
        assertThat(see(30, 100, AFIELD, 99)).isEmpty();
        assertThat(see(31, 100, AFIELD, 97)).containsExactly(2.0);
        see(43, 100, AFIELD, 97);
        assertThat(see(44, 100, AFIELD, 96)).isEmpty();
        assertThat(see(45, 100, AFIELD, 95)).containsExactly(1.0);
    }

    @Test
    void theInactivityDrainIsNoShot() {
        see(500, 100, AFIELD, 100);
        assertThat(see(501, 99.9, AFIELD, 99.9)).isEmpty();
        assertThat(see(502, 99.8, AFIELD, 99.7)).containsExactly(0.1);
    }

    @ParameterizedTest
    @CsvSource({"3,", "5,2", "1,1"})
    void wallDamageIsTakenOutIfTheRobotPaysIt(double drop, Double power) {
        see(40, 100, new Body(400, 575, 0, 8), 100);
        assertThat(see(41, 100, new Body(400, 582, 0, 0), 100 - drop))
                .isEqualTo(power == null ? List.of() : List.of(power));
    }

    @Test
    void aLastShotCanBeWeakerThanTheLeastPower() {
        see(40, 100, AFIELD, 0.05);
        assertThat(see(41, 100, AFIELD, 0)).containsExactly(0.05);
    }

    @Test
    void aShotAcrossLostScansIsDatedMidway() {
        see(40, 100, AFIELD, 100);
        assertThat(see(47, 100, AFIELD, 98)).containsExactly(2.0);
        assertThat(kernel.world().incoming().get(0).wave().fireTime()).isEqualTo(43);
    }

    /** The engine drops the events of the skipped turns and of the turn on which the robot wakes. */
    private void wake(int time, double myEnergy) {
        kernel.turn(new Observation(0, time, ME, myEnergy, 0, 0, 0, 1, List.of()));
    }

    @ParameterizedTest
    @CsvSource({"1,", "4,", "1,1.5", "4,0.1"})
    void theDrainOfSkippedTurnsIsNoShot(int skipped, Double power) {
        see(500, 100, AFIELD, 100);
        wake(501 + skipped, 99.9 - 0.1 * skipped);
        double drained = 99.8 - 0.1 * skipped;
        assertThat(see(502 + skipped, drained, AFIELD, drained - (power == null ? 0 : power)))
                .isEqualTo(power == null ? List.of() : List.of(power));
    }

    @ParameterizedTest
    @CsvSource({"a ram, -0.6, -0.6", "our hit of power 0.5, 1.5, -2", "our hit and one on us, -0.9, -1.7"})
    void anEventLostInSkippedTurnsIsNoShot(String event, double myChange, double itsChange) {
        see(40, 100, AFIELD, 100);
        wake(43, 100 + myChange);
        assertThat(see(44, 100 + myChange, AFIELD, 100 + itsChange)).as(event).isEmpty();
        assertThat(see(45, 100 + myChange, AFIELD, 98 + itsChange)).containsExactly(2.0);
    }

    @Test
    void aShotDuringSkippedTurnsIsReadIfNothingElseHappened() {
        see(40, 100, AFIELD, 100);
        wake(43, 100);
        assertThat(see(44, 100, AFIELD, 98)).containsExactly(2.0);
    }

    @Test
    void anOldScanBesideANewOneIsNoShot() {
        see(40, 100, AFIELD, 100);
        Event[] events = {
            new Event.Scan(ENEMY, AFIELD, 100, false), new Event.HitByBullet(ENEMY, new Event.Bullet(0, 0, 0, 1))
        };
        assertThat(see(42, 96, AFIELD, 103, events)).isEmpty();
        assertThat(see(43, 96, AFIELD, 103)).isEmpty();
    }
}
