package hardpoint.plugins.surfing.movement;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Fate;
import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.Position;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Situation;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Gunner;
import hardpoint.testkit.KeptEvents;
import hardpoint.testkit.Range;
import hardpoint.toolkit.Shadows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurfedWavesTest {
    private static final Gun HEAD_ON = Wave::bearing;

    /** Its bullets meet neither us nor our bullets. */
    private static final ScriptedRobot FIRES_AWAY = new ScriptedRobot() {
        @Override
        public Drive drive(Snapshot self, Snapshot robot) {
            return Drive.STILL;
        }

        @Override
        public double fire(Snapshot self, Snapshot robot) {
            return robot.bearingTo(self);
        }
    };

    @Test
    void itHidesInBulletShadows() {
        double without = shareOfWidthInShadow(false);
        double with = shareOfWidthInShadow(true);

        assertThat(without).isPositive();
        assertThat(with).isGreaterThan(2 * without);
    }

    /** How much of the robot is in a bullet shadow as a wave reaches it, on average. */
    private static double shareOfWidthInShadow(boolean shadows) {
        List<Shot> ours = new ArrayList<>();
        List<Double> shadowed = new ArrayList<>();
        Observer counter = Surfers.eachTurn(world -> {
            ours.removeIf(shot -> shot.wave().fireTime() > world.time());
            world.outgoing().stream().filter(shot -> !ours.contains(shot)).forEach(ours::add);
            for (Shot theirs : world.incoming()) {
                double turns = theirs.wave().turnsToReach(world.me(), world.time());
                if (turns >= 0 && turns < 1) {
                    shadowed.add(shareInShadow(world.me(), theirs.wave(), ours));
                }
            }
        });
        Gun wide = wave -> wave.bearingAt(0.4);
        Range.duel(List.of(Surfers.with(Map.of("shadows", shadows)), wide, counter), FIRES_AWAY, 3);
        return shadowed.stream().mapToDouble(share -> share).average().orElseThrow();
    }

    private static double shareInShadow(Snapshot me, Wave theirs, List<Shot> ours) {
        Span covered = Span.around(
                theirs.guessFactorOf(theirs.origin().bearingTo(me)),
                theirs.halfWidthAt(theirs.origin().distanceTo(me)));
        double[] width = new double[1];
        for (Shot shot : ours) {
            Shadows.cast(
                    shot.wave(),
                    shot.heading(),
                    me.time(),
                    theirs,
                    (shadow, chance) -> width[0] += chance
                            * Math.max(
                                    0,
                                    Math.min(shadow.high(), covered.high()) - Math.max(shadow.low(), covered.low())));
        }
        return Math.min(1, width[0] / covered.width());
    }

    @Test
    void itsModelsLearnFromBulletCollisionsAsWellAsFromHits() {
        List<Double> learned = new ArrayList<>();
        DangerModel model = new Surfers.UniformModel() {
            @Override
            public boolean sawBullet(Situation situation, double guessFactor) {
                return learned.add(guessFactor);
            }
        };
        List<Shot> seen = new ArrayList<>();
        Observer watcher = Surfers.eachTurn(world -> world.ended().stream()
                .filter(shot -> !shot.ours() && shot.fate() != Fate.MISSED)
                .forEach(seen::add));

        Range.duel(
                List.of(Surfers.with(Map.of("models", Defaults.lineup(() -> model))), HEAD_ON, watcher),
                Gunner.LINEAR,
                40);

        assertThat(seen).extracting(Shot::fate).contains(Fate.SHOT_DOWN, Fate.HIT);
        assertThat(learned)
                .isEqualTo(seen.stream()
                        .map(shot -> shot.wave().guessFactorOf(shot.heading()))
                        .toList());
    }

    @Test
    void itStartsEachRoundWithNoWaves() {
        WaveSurfing surfer = Surfers.with(Map.of());
        List<Integer> atStart = new ArrayList<>();
        List<Integer> atEnd = new ArrayList<>();
        Observer watcher = Surfers.eachTurn(world -> {
            if (world.time() == 1) {
                atStart.add(colours(surfer).size());
            } else if (world.others() == 0) {
                atEnd.add(colours(surfer).size());
            }
        });

        Range.duel(List.of(surfer, HEAD_ON, watcher), FIRES_AWAY, 3);

        assertThat(atEnd).hasSize(3).doesNotContain(0);
        assertThat(atStart).containsExactly(0, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itPaintsTheBulletShadowsThatItCountsOn(boolean shadows) {
        WaveSurfing surfer = Surfers.with(Map.of("shadows", shadows));
        List<Integer> painted = new ArrayList<>();

        Range.duel(List.of(surfer, HEAD_ON, Surfers.eachTurn(world -> painted.addAll(colours(surfer)))), FIRES_AWAY, 1);

        assertThat(painted.contains(WavePainter.DANGER_COLOUR)).isTrue();
        assertThat(painted.contains(WavePainter.SHADOW_COLOUR)).isEqualTo(shadows);
    }

    /** The simulator's clock stands still, so only a budget of 0 runs out. */
    @ParameterizedTest
    @CsvSource({"0,1", "1500,0"})
    void itCountsTheSearchesThatItsBudgetCutsShort(int budget, double share) {
        KeptEvents events = new KeptEvents();

        Range.duel(List.of(Surfers.with(Map.of("budget", budget), events), HEAD_ON), FIRES_AWAY, 1);

        assertThat(events.total("route searches cut short by the budget") / events.total("route searches"))
                .isEqualTo(share);
    }

    private static List<Integer> colours(Part part) {
        List<Integer> colours = new ArrayList<>();
        part.paint(new Canvas() {
            @Override
            public void line(Position from, Position to, int colour) {
                colours.add(colour);
            }

            @Override
            public void circle(Position centre, double radius, int colour) {}

            @Override
            public void text(Position at, String text, int colour) {}
        });
        return colours;
    }
}
