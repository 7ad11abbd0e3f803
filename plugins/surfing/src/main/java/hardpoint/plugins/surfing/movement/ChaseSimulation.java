package hardpoint.plugins.surfing.movement;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Physics;
import hardpoint.api.PreciseIntersection;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.plugins.surfing.waves.EnemyGunModel;
import hardpoint.plugins.surfing.waves.EnemyWave;
import hardpoint.toolkit.Intercept;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rates one turn's escape routes by playing the chase forward. At close range a bullet lands before we can react to it,
 * so the shots that the rammer has yet to fire count too. All costs are in points of damage.
 */
final class ChaseSimulation {
    private static final int TURNS = 30;
    /** A shot in the last turns would not land in time to be rated. */
    private static final int LAST_SHOT_TURN = TURNS - 7;

    /** The weight of each shot to come, as a share of the one before it. The first is less sure than a real wave. */
    private static final double SHOT_DISCOUNT = 0.8;

    private static final double HEAD_ON_SHARE = 0.2;
    /** How far a rammer's aim may be from the simulated one, in guess factors. */
    private static final double AIM_ERROR = 0.2;
    /** The hit chance of a bullet that is still in the air when the simulation ends. */
    private static final double UNKNOWN_HIT_CHANCE = 0.1;

    /** The cost of each turn at {@link #USUAL_DISTANCE}. It grows with the inverse square of the distance. */
    private static final double NEARNESS_COST = 0.04;

    private static final double USUAL_DISTANCE = 100;
    /** The last position stands for this many turns. */
    private static final double LAST_POSITION_TURNS = 5;

    private final Arena arena;
    private final Snapshot me;
    private final Enemy enemy;
    private final RamDetector detector;
    private final List<EnemyWave> enemyWaves;
    private final double power;
    private final int turnsBetweenShots;
    private final int firstShotTurn;
    private final Body[] path = new Body[TURNS + 1];
    private final Body[] enemyPath = new Body[TURNS + 1];

    ChaseSimulation(World world, Enemy enemy, RamDetector detector, List<EnemyWave> enemyWaves) {
        arena = world.arena();
        me = world.me();
        this.enemy = enemy;
        this.detector = detector;
        this.enemyWaves = enemyWaves;
        power = EnemyGunModel.expectedPower(enemy);
        turnsBetweenShots = arena.turnsToCool(Physics.heat(power));
        int fireTime = Math.max(enemy.coolTime(), me.time() + 1);
        for (EnemyWave enemyWave : enemyWaves) {
            // A gun heat wave already stands for the next shot.
            fireTime += enemyWave.wave().fireTime() >= me.time() ? turnsBetweenShots : 0;
        }
        firstShotTurn = power > 0 ? fireTime - me.time() : TURNS;
        path[0] = me.body();
        enemyPath[0] = enemy.last().body();
    }

    /** The cost of a route. It stops adding once it has reached the bound. */
    double cost(EscapeRoute route, double bound) {
        double cost = chase(route);
        for (int index = 0; index < enemyWaves.size() && cost < bound; index++) {
            EnemyWave enemyWave = enemyWaves.get(index);
            Span covered = covered(enemyWave.wave());
            double chance = covered == null ? 0 : enemyWave.chance(covered.low(), covered.high());
            cost += Physics.damage(enemyWave.wave().power()) * chance;
        }
        double weight = 1;
        for (int turn = firstShotTurn; turn <= LAST_SHOT_TURN && cost < bound; turn += turnsBetweenShots) {
            weight *= SHOT_DISCOUNT;
            cost += weight * Physics.damage(power) * hitChance(turn);
        }
        return cost;
    }

    /** Fills in both paths, and returns the cost of rams, of nearness, and of ending up near a wall. */
    private double chase(EscapeRoute route) {
        double cost = 0;
        double nearness = 0;
        for (int turn = 0; turn < TURNS; turn++) {
            Body ours = path[turn];
            Body theirs = enemyPath[turn];
            Body nextOurs = ours.next(route.drive(arena, ours, theirs, me.time() + turn), arena);
            Body nextTheirs =
                    theirs.next(Drive.along(theirs, detector.course(ours, theirs), Double.POSITIVE_INFINITY), arena);
            path[turn + 1] = collide(nextOurs, theirs) ? stopped(ours, nextOurs) : nextOurs;
            boolean rammed = collide(path[turn + 1], nextTheirs);
            enemyPath[turn + 1] = rammed ? stopped(theirs, nextTheirs) : nextTheirs;
            nearness = USUAL_DISTANCE / Math.max(USUAL_DISTANCE / 2, path[turn + 1].distanceTo(enemyPath[turn + 1]));
            // A ram scores twice its damage.
            cost += NEARNESS_COST * nearness * nearness + (rammed ? 2 * Physics.RAM_DAMAGE : 0);
        }
        return cost
                + LAST_POSITION_TURNS * NEARNESS_COST * nearness * nearness
                + nearness * RouteEvaluator.wallRisk(arena, path[TURNS]);
    }

    private static boolean collide(Body one, Body other) {
        return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y())) < 2 * Physics.HALF_WIDTH;
    }

    private static Body stopped(Body before, Body after) {
        return new Body(before.x(), before.y(), after.heading(), 0);
    }

    private @Nullable Span covered(Wave wave) {
        PreciseIntersection intersection = new PreciseIntersection(wave);
        for (int turn = 1; turn <= TURNS && !wave.hasPassed(path[turn], me.time() + turn); turn++) {
            intersection.add(path[turn].x(), path[turn].y(), me.time() + turn);
        }
        return intersection.touched() ? intersection.covered() : null;
    }

    /** Of a shot so many turns from now. Rammers mostly use linear or circular targeting. */
    private double hitChance(int turn) {
        int fireTime = me.time() + turn;
        Snapshot seen = new Snapshot(fireTime - 1, path[turn - 1], me.energy(), null);
        Wave wave = new Wave(arena, enemyPath[turn], fireTime, power, enemy.last(), seen, enemy.trigger(fireTime));
        Span covered = covered(wave);
        if (covered == null) {
            return UNKNOWN_HIT_CHANCE;
        }
        double turnRate = turn > 1 ? Angles.relative(seen.heading() - path[turn - 2].heading()) : me.turnRate();
        double linear = shareWithin(covered, wave.guessFactorOf(Intercept.steady(wave, 0)));
        double circular = shareWithin(covered, wave.guessFactorOf(Intercept.steady(wave, turnRate)));
        return HEAD_ON_SHARE * shareWithin(covered, 0) + (1 - HEAD_ON_SHARE) * (linear + circular) / 2;
    }

    private static double shareWithin(Span covered, double aim) {
        double overlap = Math.min(covered.high(), aim + AIM_ERROR) - Math.max(covered.low(), aim - AIM_ERROR);
        return Math.max(0, overlap) / (2 * AIM_ERROR);
    }
}
