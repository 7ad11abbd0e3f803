package hardpoint.plugins.surfing.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.api.Physics;
import hardpoint.api.Point;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.Wave;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Mover;
import hardpoint.testkit.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RamAndMirrorTest {
    private static final Gun HEAD_ON = Wave::bearing;

    @Test
    void aMirrorMoverIsLedIntoOurBullets() {

        assertThat(hitRateOnMirror(2)).isGreaterThan(5 * hitRateOnMirror(0));
    }

    private static double hitRateOnMirror(double lure) {
        List<Fate> fates = new ArrayList<>();
        Observer counter = Surfers.eachTurn(world ->
                world.ended().stream().filter(Shot::ours).map(Shot::fate).forEach(fates::add));
        Range.duel(
                List.of(Surfers.with(Map.of("lure", lure)), HEAD_ON, counter), Gunner.HEAD_ON.on(Mover.mirror(), 1), 2);
        return Collections.frequency(fates, Fate.HIT) / (double) fates.size();
    }

    /** @param lead the radians that the rammer steers ahead of a robot that crosses its path at full speed */
    @ParameterizedTest
    @CsvSource({"HEAD_ON,0", "LINEAR,0", "LINEAR,0.8"})
    void fleeingARammerThatFiresHardSavesDamage(Gunner gunner, double lead) {
        ScriptedRobot rammer = gunner.on(rammer(lead), 3);

        assertThat(damageFrom(rammer, true)).isLessThan(0.75 * damageFrom(rammer, false));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.8})
    void itLearnsHowFarAheadARammerSteers(double lead) {
        RamDetector detector = new RamDetector();
        Observer learner = Surfers.eachTurn(
                world -> world.target().ifPresent(enemy -> detector.observe(world.me(), enemy.last())));
        Range.duel(List.of(Surfers.with(Map.of()), HEAD_ON, learner), rammer(lead), 5);

        assertThat(detector.course(new Body(400, 400, Math.PI / 2, 8), new Point(400, 200)))
                .isCloseTo(lead, within(0.1));
    }

    private static ScriptedRobot rammer(double lead) {
        return (self, robot) -> {
            double bearing = self.bearingTo(robot);
            double lateral = robot.velocity() * Math.sin(robot.heading() - bearing) / Physics.MAX_SPEED;
            return Drive.along(self.body(), bearing + lead * lateral, Double.POSITIVE_INFINITY);
        };
    }

    private static double damageFrom(ScriptedRobot rammer, boolean antiRam) {
        return Range.duel(List.of(Surfers.with(Map.of("anti-ram", antiRam)), HEAD_ON), rammer, 30).stream()
                .mapToDouble(RoundResult::damageTaken)
                .sum();
    }

    @Test
    void aRammerAndAMirrorMoverAreMarkedOnceInEachRound() {
        assertThat(marksAgainst(Mover.rammer())).hasSize(2).allMatch(mark -> mark.startsWith("detected a rammer"));
        assertThat(marksAgainst(Mover.mirror()))
                .filteredOn(mark -> mark.startsWith("detected mirror movement"))
                .hasSize(2);
        assertThat(marksAgainst(Mover.still())).isEmpty();
    }

    private static List<String> marksAgainst(ScriptedRobot mover) {
        KeptEvents events = new KeptEvents();
        Range.duel(List.of(Surfers.with(Map.of(), events), HEAD_ON), Gunner.HEAD_ON.on(mover, 1), 2);
        return events.marks();
    }

    @Test
    void anOrbiterTriggersNeither() {
        assertThat(pathAgainstOrbiter(Map.of()))
                .hasSizeGreaterThan(300)
                .isEqualTo(pathAgainstOrbiter(Map.of("anti-ram", false, "lure", 0.0)));
    }

    private static List<Body> pathAgainstOrbiter(Map<String, ?> changes) {
        List<Body> path = new ArrayList<>();
        Range.round(
                List.of(
                        Surfers.with(changes),
                        HEAD_ON,
                        Surfers.eachTurn(world -> path.add(world.me().body()))),
                Gunner.HEAD_ON.on(Mover.orbiting(), 1),
                new Body(300, 300, 0, 0),
                new Body(550, 300, 0, 0));
        return path;
    }
}
