package hardpoint.plugins.shield;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Movement;
import hardpoint.api.RoundResult;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BulletShieldTest {
    private static final double FAR = 400;

    /** Keeps the limits on damage and score from ending the shield before the rule under test does. */
    private static final Map<String, Object> PATIENT = Map.of("stake", 200.0, "surprises", 10, "rival", 50.0);

    private static ShieldDuel patientBut(Map<String, ?> changes) {
        Map<String, Object> settings = new HashMap<>(PATIENT);
        settings.putAll(changes);
        return new ShieldDuel(settings);
    }

    /** An offset that hits from 400 pixels, and that no earlier shot predicts. */
    private static double scattered(int shot) {
        return (shot % 2 == 0 ? 1 : -1) * (0.012 + 0.03 * (shot * 0.618 % 1));
    }

    private static ScriptedRobot scattering(IntPredicate shots) {
        return ShieldDuel.gunner(Mover.still(), shot -> shots.test(shot) ? scattered(shot) : 0);
    }

    private static void assertMarked(ShieldDuel duel, String text, boolean marked) {
        assertThat(duel.events.marks()).filteredOn(mark -> mark.contains(text)).hasSize(marked ? 1 : 0);
    }

    private static void assertGivenUp(ShieldDuel duel, String reason) {
        assertThat(duel.events.marks())
                .filteredOn(mark -> mark.startsWith("gave up shielding for the battle"))
                .singleElement()
                .asString()
                .contains(reason);
        assertThat(duel.play(Gunner.HEAD_ON, FAR).turns())
                .as("turns shielded in the next round")
                .isZero();
    }

    private static void assertBackNextRound(ShieldDuel duel) {
        assertThat(duel.play(Gunner.HEAD_ON, FAR).toTheEnd())
                .as("shields the next round")
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 3})
    void itStopsEveryBulletOfAHeadOnGun(double power) {
        KeptEvents events = new KeptEvents();
        BulletShield shield = new BulletShield(Defaults.of(BulletShield.Settings.class), events);
        Movement still = world -> Drive.STILL;
        ScriptedRobot enemy = Gunner.HEAD_ON.on(Mover.still(), power);
        Body start = new Body(200, 200, 0, 0);
        Body enemyStart = new Body(600, 400, 0, 0);

        RoundResult shielded = Range.round(List.of(shield, still), enemy, start, enemyStart);

        assertThat(shielded.won()).isTrue();
        assertThat(shielded.damageTaken()).isZero();
        assertThat(events.total("bullets shot down")).isEqualTo(Math.ceil(100 / power));
        assertThat(events.marks()).containsExactly("started shielding", "stopped shielding: no enemy is left");
        assertThat(Range.round(List.of(still), enemy, start, enemyStart).won()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5})
    void theFirstHitsDoNotCountAgainstIt(int surprises) {
        ShieldDuel duel = new ShieldDuel(Map.of("surprises", surprises));

        assertThat(duel.play(scattering(shot -> true), FAR).hits()).isEqualTo(surprises);
        assertThat(duel.events.marks())
                .filteredOn("hit by a bullet of power 2.0 from 400 pixels: its aim was not predicted"::equals)
                .hasSizeGreaterThanOrEqualTo(surprises);
        assertMarked(duel, "left this round to the movement", true);
    }

    /** A hit does 10 damage, and the first is not counted. */
    @ParameterizedTest
    @CsvSource({"5,2", "35,5"})
    void itGivesUpWhenTheDamagePassesItsStake(double stake, int hits) {
        ShieldDuel duel = patientBut(Map.of("stake", stake));

        assertThat(duel.play(scattering(shot -> true), FAR).hits()).isEqualTo(hits);
        assertGivenUp(duel, "past its limit");
    }

    /** 36 bullets of power 2 are stopped first, so an allowance of 30 adds 21.6 to the stake. */
    @ParameterizedTest
    @CsvSource({"0,2", "30,4"})
    void stoppedBulletsRaiseTheLimitOnDamage(double allowance, int hits) {
        ShieldDuel duel = patientBut(Map.of("stake", 5.0, "allowance", allowance));

        assertThat(duel.play(scattering(shot -> shot >= 36), FAR).hits()).isEqualTo(hits);
        assertGivenUp(duel, "past its limit");
    }

    @Test
    void itWaitsOnlyAWhileForAnEnemyThatHoldsFire() {
        ShieldDuel duel = new ShieldDuel(PATIENT);

        assertThat(duel.play(Mover.still(), FAR).turns()).isEqualTo(401);
        assertMarked(duel, "has not fired for 400 turns", true);
    }

    /** The enemy's gun is cool on turn 30. */
    @Test
    void anEnemyThatIsSlowToFireIsLeftToTheMovementBeforeItsFirstShot() {
        ShieldDuel duel = new ShieldDuel(Map.of());

        assertThat(duel.play(Mover.still(), FAR).turns()).isBetween(31, 40);
        assertMarked(duel, "left this round to the movement", true);
    }

    @Test
    void aPatientShieldWaitsForAnEnemyThatOpensFireLate() {
        ShieldDuel duel = new ShieldDuel(PATIENT);
        ShieldDuel.Round round = duel.play(ShieldDuel.gunner(Mover.still(), turn -> turn < 200 ? Double.NaN : 0), FAR);

        assertThat(round.toTheEnd()).isTrue();
        assertThat(round.hits()).isZero();
    }

    @Test
    void itLeavesARammerToTheMovement() {
        ShieldDuel duel = new ShieldDuel(PATIENT);

        assertThat(duel.play(Mover.rammer(), FAR).turns())
                .as("345 pixels at full speed")
                .isBetween(44, 50);
        assertMarked(duel, "stopped shielding for this round: the enemy is ramming", true);
    }

    /** Such a gun would take a step back for a whole pixel. */
    @Test
    void itIsNeverHitByAGunThatAddsUpOurFlooredLateralVelocities() {
        ScriptedRobot gunner = ShieldDuel.aiming((self, robot) -> IntStream.range(0, 28)
                        .mapToObj(robot::ago)
                        .filter(then -> then.time() > 0)
                        .mapToDouble(
                                then -> Math.floor(then.velocity() * Math.sin(then.heading() - self.bearingTo(then))))
                        .sum()
                / FAR);

        assertThat(new ShieldDuel(PATIENT).play(gunner, FAR).hits()).isZero();
    }

    /** Two bullets are in the air before the first shows that the gun leads. */
    @Test
    void itStopsAGunThatReplaysOurMovement() {
        ScriptedRobot gunner =
                ShieldDuel.aiming((self, robot) -> self.bearingTo(robot) - self.bearingTo(robot.ago(27)));
        ShieldDuel.Round round = new ShieldDuel(PATIENT).play(gunner, FAR);

        assertThat(round.toTheEnd()).isTrue();
        assertThat(round.hits()).isLessThanOrEqualTo(2);
    }

    /** Seven bullets a round are at the rarer offset, and the first shot misses each. */
    @Test
    void aSecondShotStopsMostBulletsAtTheOtherOfTwoKnownOffsets() {
        ShieldDuel duel = new ShieldDuel(PATIENT);
        IntToDoubleFunction twoBins = shot -> shot % 7 == 6 ? 0.02 : 0;
        duel.play(ShieldDuel.gunner(Mover.still(), twoBins), 600);

        assertThat(duel.play(ShieldDuel.gunner(Mover.still(), twoBins), 600).hits())
                .isLessThanOrEqualTo(1);
    }

    /** From here, a shot that waited for the energy drop would be too late. */
    @Test
    void itAnswersAPointBlankShotBeforeSeeingIt() {
        ShieldDuel duel = new ShieldDuel(PATIENT);
        duel.play(Gunner.HEAD_ON, FAR);

        assertThat(duel.play(Gunner.HEAD_ON, 68)).extracting("hits", "toTheEnd").containsExactly(0, true);
    }

    @ParameterizedTest
    @CsvSource({"55,true", "90,false"})
    void itLetsTheMovementMakeRoomAfterACrampedStart(double distance, boolean putOff) {
        ShieldDuel duel = new ShieldDuel(PATIENT);
        duel.play(Gunner.HEAD_ON, distance);

        assertMarked(duel, "put off shielding", putOff);
        assertMarked(duel, "started shielding", true);
    }

    @ParameterizedTest
    @CsvSource({"1,true", "2,false"})
    void itGivesUpInAMelee(int othersAtFirst, boolean shields) {
        Kernel kernel = new ShieldDuel(PATIENT).kernel;
        Body me = new Body(100, 300, 0, 0);
        List<Event> scan = List.of(new Event.Scan("a.Enemy", new Body(500, 300, 0, 0), 100, false));

        kernel.turn(new Observation(0, 0, me, 100, 0, 3, 0, othersAtFirst, scan));

        assertThat(kernel.turn(new Observation(0, 1, me, 100, 0, 2.9, 0, 1, scan))
                        .byTactic())
                .isEqualTo(shields);
    }

    @Test
    void itSitsOutAfterTwoHitsAtPointBlank() {
        ShieldDuel duel = new ShieldDuel(PATIENT);

        IntToDoubleFunction wide = shot -> 4 * scattered(shot);

        assertThat(duel.play(ShieldDuel.gunner(Mover.still(), wide), 66).hits()).isEqualTo(2);
        assertMarked(duel, "hit at point-blank range", true);
    }

    @ParameterizedTest
    @CsvSource({"45,false", "60,true"})
    void itSitsOutBesideAnEnemyThatTouchesIt(double distance, boolean toTheEnd) {
        ShieldDuel duel = new ShieldDuel(PATIENT);

        assertThat(duel.play(ShieldDuel.gunner(Mover.still(), shot -> Math.PI), distance)
                        .toTheEnd())
                .isEqualTo(toTheEnd);
        assertMarked(duel, "stays beside us", !toTheEnd);
        assertBackNextRound(duel);
    }

    @ParameterizedTest
    @CsvSource({"0.1,false", "1,true"})
    void itSitsOutWhenTheEnemyFiresAsLightlyAsItDoes(double power, boolean toTheEnd) {
        ShieldDuel duel = new ShieldDuel(PATIENT);

        ShieldDuel.Round round = duel.play(Gunner.HEAD_ON.on(Mover.still(), power), FAR);

        assertThat(round.toTheEnd()).isEqualTo(toTheEnd);
        assertMarked(duel, "would run out", !toTheEnd);
        assertThat(round.turns() < 200).isNotEqualTo(toTheEnd);
    }

    /** After 20 shots the enemy has spent 40 energy. Three hits put it ahead all the same. */
    @ParameterizedTest
    @CsvSource({"3,false", "0,true"})
    void itSitsOutWhenAnEnemyThatIsAheadHoldsFire(int hits, boolean toTheEnd) {
        ShieldDuel duel = new ShieldDuel(PATIENT);
        ScriptedRobot enemy = ShieldDuel.gunner(
                Mover.still(), shot -> shot >= 20 ? Double.NaN : shot >= 20 - hits ? scattered(shot) : 0);

        ShieldDuel.Round round = duel.play(enemy, FAR);

        assertThat(round.hits()).isEqualTo(hits);
        assertThat(round.toTheEnd()).isEqualTo(toTheEnd);
        assertMarked(duel, "has not fired for 120 turns", !toTheEnd);
    }

    /** Two rounds concede a hit each, which is 8 points for each 100 of ours. */
    @ParameterizedTest
    @CsvSource({"1,false", "50,true"})
    void itLeavesRoundsToTheMovementWhileThatIsExpectedToConcedeLess(double rival, boolean shields) {
        ShieldDuel duel = patientBut(Map.of("rival", rival, "surprises", 2));

        assertThat(duel.play(scattering(shot -> shot == 20), FAR).toTheEnd()).isTrue();
        assertThat(duel.play(scattering(shot -> shot == 21), FAR).toTheEnd()).isEqualTo(shields);
        assertMarked(duel, "left this round to the movement", !shields);
    }

    /** It fires wide at a robot that moves at all, and head-on at one that does not. */
    @Test
    void itStandsStillForAGunThatCreepingUpsets() {
        ShieldDuel duel = patientBut(Map.of("surprises", 3));
        ScriptedRobot gunner = ShieldDuel.aiming(
                (self, robot) -> robot.velocity() == 0 || robot.time() / 14 % 6 != 0 ? 0 : scattered(robot.time()));
        duel.play(gunner, FAR);

        assertMarked(duel, "changed its stance to still", true);
        assertThat(duel.play(gunner, FAR)).extracting("hits", "toTheEnd").containsExactly(0, true);
    }

    @ParameterizedTest
    @CsvSource({"true,0", "false,1"})
    void itRemembersWhetherMovingDidBetter(boolean scattered, int shields) throws IOException {
        ShieldDuel first = new ShieldDuel(Map.of());
        ShieldDuel next = new ShieldDuel(Map.of());
        first.play(scattering(shot -> scattered), FAR);

        Range.carryMemory(first.shield, next.shield);

        assertThat(Integer.signum(next.play(Gunner.HEAD_ON, FAR).turns())).isEqualTo(shields);
    }
}
