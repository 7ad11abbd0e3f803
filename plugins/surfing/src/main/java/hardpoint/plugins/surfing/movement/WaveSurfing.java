package hardpoint.plugins.surfing.movement;

import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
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
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.plugins.surfing.waves.EnemyWaveTracker;
import hardpoint.toolkit.ShadowAdvice;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/**
 * Wave surfing (https://robowiki.net/wiki/Wave_Surfing). The search over routes with one change of direction follows
 * ideas of BeepBoop's.
 */
@Extension
@Id(
        value = "wave-surfing",
        summary = "Wave surfing: drives to where the enemy's bullets are least likely to be, several waves " + "ahead.")
public final class WaveSurfing implements Forecaster, Remembering {
    public record Settings(
            @Setting(
                    byDefault = "imitate, nearest-danger",
                    meaning = "The danger models, which predict where the enemy aims.")
            Lineup<DangerModel> models,

            @Setting(
                    byDefault = "0.15",
                    min = 0.01,
                    max = 10,
                    meaning = "The starting weight of the uniform danger model, which stands for random targeting.")
            double doubt,

            @Setting(
                    byDefault = "0.998",
                    min = 0.9,
                    max = 1,
                    meaning = "The share of the older evidence for the models' weights that is kept after each wave.")
            double retention,

            @Setting(
                    byDefault = "650",
                    min = 200,
                    max = 1200,
                    meaning = "The preferred distance from the enemy, in pixels.")
            double distance,

            @Setting(
                    byDefault = "1",
                    min = 0,
                    max = 1.9,
                    meaning = "How much the danger of a route grows when it leads closer to the enemy.")
            double closeness,

            @Setting(
                    byDefault = "0.15",
                    min = 0,
                    max = 2,
                    meaning = "How much the danger of a route grows near walls and corners.")
            double walls,

            @Setting(
                    byDefault = "0.004",
                    min = 0.001,
                    max = 0.3,
                    meaning = "A chance of being hit that is added to every route, so that distance and walls always "
                            + "count.")
            double unease,

            @Setting(
                    byDefault = "0.9",
                    min = 0.1,
                    max = 1,
                    meaning = "The weight of each wave, as a share of the weight of the wave before it.")
            double discount,

            @Setting(byDefault = "3", min = 1, max = 5, meaning = "The number of waves to surf at once.")
            int waves,

            @Setting(byDefault = "true", meaning = "Whether bullet shadows count as safe.")
            boolean shadows,

            @Setting(byDefault = "true", meaning = "Whether to predict a rammer's chase and flee from it.")
            boolean antiRam,

            @Setting(
                    byDefault = "2",
                    min = 0,
                    max = 10,
                    meaning = "How much more danger is accepted to lead a mirror mover into one of our bullets. 0 turns"
                            + " this off.")
            double lure,

            @Setting(
                    byDefault = "1500",
                    min = 50,
                    max = 100_000,
                    tunable = false,
                    meaning = "The microseconds in a turn after which the route search stops.")
            int budget) {}

    private static final int IDLE_HORIZON = 8;

    private final Settings settings;
    private final ShadowAdvice advice;
    private final EnemyWaveTracker tracker;
    private final RouteSearch search;
    private final SurferEvents events;
    private final RamDetector ramDetector = new RamDetector();
    private final AntiRam antiRam;
    private final MirrorDetector mirrorDetector = new MirrorDetector();
    private List<EnemyWave> surfed = List.of();
    private @Nullable LaterWaveDanger laterWaves;
    private long turnStartNanos;
    private int time;

    @Inject
    public WaveSurfing(Settings settings, ShadowAdvice advice, RandomGenerator random, EventLog log) {
        this.settings = settings;
        this.advice = advice;
        tracker = new EnemyWaveTracker(
                new EnemyWaveTracker.DangerSettings(
                        settings.models(), settings.doubt(), settings.retention(), settings.shadows()),
                log);
        events = new SurferEvents(log);
        antiRam = new AntiRam(random);
        search = new RouteSearch(random, events);
    }

    @Override
    public void onRoundStart(World world) {
        tracker.startRound();
        events.startRound();
        antiRam.startRound();
    }

    @Override
    public void observe(World world) {
        turnStartNanos = world.nanoTime();
        time = world.time();
        tracker.observe(world);
        world.target().map(Enemy::last).ifPresent(enemy -> {
            ramDetector.observe(world.me(), enemy);
            mirrorDetector.observe(world, enemy);
        });
    }

    @Override
    public Drive drive(World world) {
        Enemy enemy = world.target().orElse(null);
        if (enemy == null) {
            return Drive.STILL;
        }
        Snapshot me = world.me();
        boolean changed = tracker.update(world);
        List<EnemyWave> enemyWaves = tracker.all();
        enemyWaves.removeIf(enemyWave -> enemyWave.wave().hasPassed(me, time + 1));
        enemyWaves.sort(Comparator.comparingDouble(enemyWave -> enemyWave.turnsAway(me)));
        enemyWaves = enemyWaves.subList(0, Math.min(enemyWaves.size(), settings.waves()));
        BooleanSupplier hasTime = () -> world.nanoTime() - turnStartNanos < 1000L * settings.budget();
        if (settings.antiRam() && ramDetector.isRamming(me, enemy.last())) {
            events.fleeing(me.distanceTo(enemy.last()));
            // The search starts afresh once the chase is over.
            surfed = List.of();
            laterWaves = null;
            return antiRam.drive(world, enemy, new ChaseSimulation(world, enemy, ramDetector, enemyWaves), hasTime);
        }
        EnemyWave firstBefore = surfed.isEmpty() ? null : surfed.get(0);
        if (changed || !enemyWaves.equals(surfed)) {
            surfed = enemyWaves;
            laterWaves = laterWaves(1, me);
        }
        EnemyWave first = surfed.isEmpty() ? null : surfed.get(0);
        MovementPredictor.PredictionContext context = new MovementPredictor.PredictionContext(
                world.arena(), settings.distance(), settings.lure() > 0 ? mirrorDetector.antiMirror(world) : null);
        events.searching(context);
        MovementPredictor start =
                new MovementPredictor(context, me.body(), enemy.last().body(), time);
        RouteEvaluator evaluator =
                new RouteEvaluator(settings, start, first, first == null ? 0 : weight(0), laterWaves);
        int horizon = first == null ? IDLE_HORIZON : Math.max(1, (int) first.turnsAway(me) + 2);
        RouteEvaluator.RouteDanger plan = search.improve(evaluator, time, horizon, first != firstBefore, hasTime);
        if (settings.shadows()) {
            advice.offer(time + 1, (wave, angle) -> evaluator.dangerLeft(plan, wave, angle));
        }
        return start.drive(plan.route().actionAt(time), plan.route().retreatAngle());
    }

    private @Nullable LaterWaveDanger laterWaves(int index, Snapshot me) {
        return index < surfed.size()
                ? new LaterWaveDanger(surfed.get(index), weight(index), me, laterWaves(index + 1, me))
                : null;
    }

    /** How much a wave counts. It is about 1 for a first wave of power 2. */
    private double weight(int index) {
        return (0.2 + surfed.get(index).wave().power()) / 2.2 * Math.pow(settings.discount(), index);
    }

    @Override
    public double chance(World world, Shot shot, Span guessFactors) {
        tracker.update(world);
        return tracker.of(shot).chanceIgnoringShadows(guessFactors);
    }

    @Override
    public void reveal(World world, Shot shot, double heading) {
        tracker.update(world);
        tracker.of(shot).reveal(heading);
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        tracker.gunModel(enemy).save(out);
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        tracker.gunModel(enemy).restore(in);
    }

    @Override
    public void paint(Canvas canvas) {
        // While a tactic drives, the waves that were last surfed pass without being replaced.
        List<EnemyWave> inTheAir = tracker.all();
        inTheAir.retainAll(surfed);
        for (EnemyWave enemyWave : inTheAir) {
            WavePainter.paintDanger(canvas, enemyWave, time);
        }
        for (EnemyWave enemyWave : inTheAir) {
            tracker.shadowsOn(
                    enemyWave, (shadow, chance) -> WavePainter.paintShadow(canvas, enemyWave.wave(), shadow, time));
        }
    }
}
