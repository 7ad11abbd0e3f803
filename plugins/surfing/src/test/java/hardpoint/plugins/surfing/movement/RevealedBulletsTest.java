package hardpoint.plugins.surfing.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Lineup;
import hardpoint.api.Observer;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.sim.ScriptedRobot;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Situation;
import hardpoint.testkit.Defaults;
import hardpoint.testkit.Range;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The surfers' own models know nothing, so whatever they predict comes from the danger network. */
class RevealedBulletsTest {
    private static final Gun HEAD_ON = Wave::bearing;
    private static final double HALF_WIDTH = 0.1;
    private static final LeadingGunner RECORDED = new LeadingGunner(0.3);
    private static final byte[] MEMORY = trained();

    /** It aims a constant angle ahead of us. */
    private record LeadingGunner(double lead) implements ScriptedRobot {
        @Override
        public Drive drive(Snapshot self, Snapshot robot) {
            return Drive.STILL;
        }

        @Override
        public double fire(Snapshot self, Snapshot robot) {
            double bearing = self.bearingTo(robot);
            return bearing + lead * (Math.sin(robot.heading() - bearing) < 0 ? -1 : 1) * robot.direction();
        }

        @Override
        public double power(Snapshot self, Snapshot robot) {
            return 0.3;
        }

        double headingOn(Wave wave) {
            return wave.bearing() + lead * wave.direction();
        }
    }

    private static byte[] trained() {
        WaveSurfing surfer = Surfers.with(Map.of());
        return memoryOf(surfer, reveal(surfer, 20));
    }

    private static Enemy reveal(WaveSurfing surfer, int rounds) {
        List<Enemy> enemy = new ArrayList<>();
        Observer revealer = Surfers.eachTurn(world -> fired(world).forEach(shot -> {
            enemy.add(shot.enemy());
            surfer.reveal(world, shot, RECORDED.headingOn(shot.wave()));
        }));
        Range.duel(List.of(surfer, HEAD_ON, revealer), RECORDED, rounds);
        return enemy.get(0);
    }

    private static Stream<Shot> fired(World world) {
        return world.detected().stream().filter(world.incoming()::contains);
    }

    private static byte[] memoryOf(WaveSurfing surfer, Enemy enemy) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertDoesNotThrow(() -> surfer.save(enemy, new DataOutputStream(bytes)));
        return bytes.toByteArray();
    }

    /** The chance that a surfer with the memory gave, shot by shot, to where the recorded gunner would have aimed. */
    private static List<Double> chances(WaveSurfing surfer, LeadingGunner gunner, int rounds) {
        List<Double> chances = new ArrayList<>();
        DataInput memory = new DataInputStream(new ByteArrayInputStream(MEMORY));
        Observer asker = Surfers.eachTurn(world -> {
            if (world.round() == 0 && world.time() == 1) {
                assertDoesNotThrow(() -> surfer.restore(world.enemies().get(0), memory));
            }
            fired(world).forEach(shot -> {
                double guessFactor = shot.wave().guessFactorOf(RECORDED.headingOn(shot.wave()));
                chances.add(surfer.chance(world, shot, Span.around(guessFactor, HALF_WIDTH)));
            });
        });
        Range.duel(List.of(surfer, HEAD_ON, asker), gunner, rounds);
        return chances;
    }

    @Test
    void aRestoredSurferKnowsTheAimFromTheFirstShot() {
        assertThat(chances(Surfers.with(Map.of()), RECORDED, 1).get(0)).isGreaterThan(5 * HALF_WIDTH);
    }

    @Test
    void aSurferWithOtherModelsDoesNotUseTheNetwork() {
        Lineup<DangerModel> other = new Surfers.Models(List.of("other"), List.of(new Surfers.UniformModel()));

        assertThat(chances(Surfers.with(Map.of("models", other)), RECORDED, 1).get(0))
                .isCloseTo(HALF_WIDTH, within(0.01));
    }

    @Test
    void itUnlearnsAnAimThatTheEnemyNoLongerHas() {
        List<Double> chances = chances(Surfers.with(Map.of()), new LeadingGunner(0), 10);

        assertThat(chances.get(chances.size() - 1)).isLessThan(0.75 * chances.get(0));
    }

    @Test
    void itsModelsAreToldOfUnseenBulletsOnlyWhenTheBattleIsOver() {
        List<Double> told = new ArrayList<>();
        DangerModel model = new Surfers.UniformModel() {
            @Override
            public boolean sawBullet(Situation situation, double guessFactor) {
                return told.add(guessFactor);
            }
        };
        WaveSurfing surfer = Surfers.with(Map.of("models", Defaults.lineup(() -> model)));
        Enemy enemy = reveal(surfer, 2);
        int duringBattle = told.size();

        memoryOf(surfer, enemy);

        assertThat(told.size()).isGreaterThan(3 * duringBattle + 10);
    }
}
