package hardpoint.plugins.surfing.movement;

import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Forecaster;
import hardpoint.api.Id;
import hardpoint.api.Lineup;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.plugins.surfing.waves.EnemyWaveTracker;
import hardpoint.toolkit.ShadowAdvice;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** https://robowiki.net/wiki/Wave_Surfing. The search over one-switch routes follows ideas of BeepBoop's. */
@Extension
@Id(
        value = "wave-surfing",
        summary = "Drives to where the enemy's bullets are least likely to be, several waves ahead.")
public final class WaveSurfing implements Forecaster, Remembering {
    public record Settings(
            @Setting(byDefault = "imitate, nearest-danger", meaning = "The guesses at how the enemy aims.")
            Lineup<DangerModel> models,

            @Setting(byDefault = "0.15", min = 0.01, max = 10, meaning = "The starting trust in no model at all.")
            double doubt,

            @Setting(
                    byDefault = "0.998",
                    min = 0.9,
                    max = 1,
                    meaning = "What each wave leaves of older evidence for a model.")
            double retention,

            @Setting(byDefault = "650", min = 200, max = 1200, meaning = "The distance that it steers for.")
            double distance,

            @Setting(byDefault = "1", min = 0, max = 1.9, meaning = "How much it minds getting nearer to the enemy.")
            double closeness,

            @Setting(byDefault = "0.15", min = 0, max = 2, meaning = "How much it minds walls and corners.")
            double walls,

            @Setting(
                    byDefault = "0.004",
                    min = 0.001,
                    max = 0.3,
                    meaning = "The danger that it assumes is always there.")
            double unease,

            @Setting(byDefault = "0.9", min = 0.1, max = 1, meaning = "The weight of each wave beside the one before.")
            double discount,

            @Setting(byDefault = "3", min = 1, max = 5, meaning = "How many waves it looks at.")
            int waves,

            @Setting(byDefault = "true", meaning = "Count on our bullets to stop theirs.")
            boolean shadows,

            @Setting(byDefault = "true", meaning = "Flee an enemy that rams, by playing its pursuit forward.")
            boolean antiRam,

            @Setting(
                    byDefault = "2",
                    min = 0,
                    max = 10,
                    meaning = "How much more danger it takes to lead a mirror into a bullet.")
            double lure,

            @Setting(
                    byDefault = "1500",
                    min = 50,
                    max = 100_000,
                    tunable = false,
                    meaning = "Microseconds a turn after which the search stops.")
            int budget) {}

    private static final int IDLE_HORIZON = 8;
    private static final int DANGER_COLOUR = 0xFF5544;

    private final Settings settings;
    private final ShadowAdvice advice;
    private final EnemyWaveTracker sky;
    private final RouteSearch search;
    private final RamDetector pursuit = new RamDetector();
    private final MirrorDetector mirror = new MirrorDetector();
    private List<EnemyWave> surfed = List.of();
    private @Nullable LaterWaveDanger outlook;
    private long turnBegan;
    private int time;

    @Inject
    public WaveSurfing(Settings settings, ShadowAdvice advice, RandomGenerator random) {
        this.settings = settings;
        this.advice = advice;
        sky = new EnemyWaveTracker(new EnemyWaveTracker.DangerSettings(
                settings.models(), settings.doubt(), settings.retention(), settings.shadows()));
        search = new RouteSearch(random, 1000L * settings.budget());
    }

    @Override
    public void observe(World world) {
        turnBegan = System.nanoTime();
        time = world.time();
        sky.observe(world);
        world.target().map(Enemy::last).ifPresent(enemy -> {
            pursuit.observe(world.me(), enemy);
            mirror.observe(world, enemy);
        });
    }

    @Override
    public Drive drive(World world) {
        Enemy enemy = world.target().orElse(null);
        if (enemy == null) {
            return Drive.STILL;
        }
        Snapshot me = world.me();
        boolean changed = sky.update(world);
        List<EnemyWave> threats = sky.all();
        threats.removeIf(threat -> threat.wave.hasPassed(me, time + 1));
        threats.sort(Comparator.comparingDouble(threat -> threat.turnsAway(me)));
        threats = threats.subList(0, Math.min(threats.size(), settings.waves()));
        boolean newWaves = !threats.equals(surfed);
        if (changed || newWaves) {
            surfed = threats;
            outlook = outlook(1, me);
        }
        EnemyWave first = surfed.isEmpty() ? null : surfed.get(0);
        boolean pursued = settings.antiRam() && pursuit.isOn(me, enemy.last());
        MovementPredictor.PredictionContext scene = new MovementPredictor.PredictionContext(
                world.arena(), settings.distance(), pursued, settings.lure() > 0 ? mirror.bait(world) : null);
        MovementPredictor start =
                new MovementPredictor(scene, me.body(), enemy.last().body(), time);
        RouteEvaluator appraisal = new RouteEvaluator(settings, start, first, first == null ? 0 : weight(0), outlook);
        int horizon = first == null ? IDLE_HORIZON : Math.max(1, (int) first.turnsAway(me) + 2);
        RouteEvaluator.RouteDanger plan =
                search.improve(appraisal, time, horizon, changed || newWaves || start.pursued(), turnBegan);
        if (settings.shadows()) {
            advice.offer(time + 1, (wave, angle) -> appraisal.dangerLeft(plan, wave, angle));
        }
        return start.drive(plan.route().actionAt(time), plan.route().lean());
    }

    private @Nullable LaterWaveDanger outlook(int index, Snapshot me) {
        return index < surfed.size()
                ? new LaterWaveDanger(surfed.get(index), weight(index), me, outlook(index + 1, me))
                : null;
    }

    /** About 1 for a first wave of the usual power. */
    private double weight(int index) {
        return (0.2 + surfed.get(index).wave.power()) / 2.2 * Math.pow(settings.discount(), index);
    }

    @Override
    public double chance(World world, Shot shot, Span guessFactors) {
        sky.update(world);
        return sky.of(shot).belief(guessFactors);
    }

    @Override
    public void reveal(World world, Shot shot, double heading) {
        sky.update(world);
        sky.of(shot).revealed = heading;
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        sky.ensemble(enemy).save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        sky.ensemble(enemy).restore(in);
    }

    /** Draws a spike ahead of each wave wherever its bullet may be. */
    @Override
    public void paint(Canvas canvas) {
        for (EnemyWave threat : surfed) {
            double radius = threat.wave.radius(time);
            for (int bin = 0; bin < Density.BINS; bin += 2) {
                double guessFactor = Density.guessFactorOf(bin);
                double angle = threat.wave.bearingAt(guessFactor);
                double height = 400 * threat.chance(guessFactor - Density.BIN_WIDTH, guessFactor + Density.BIN_WIDTH);
                canvas.line(
                        threat.wave.origin().project(angle, radius),
                        threat.wave.origin().project(angle, radius + height),
                        DANGER_COLOUR);
            }
        }
    }
}
