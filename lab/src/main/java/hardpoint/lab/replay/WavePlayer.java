package hardpoint.lab.replay;

import hardpoint.api.Angles;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.gun.VirtualGunScoreboard;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Runs guns over the waves of a duel. Each gets the very calls that it would get from the kernel. */
final class WavePlayer implements GunCalls {
    /** Guns are timed on one turn in this many, as in a battle. */
    private static final int TIMING_PERIOD = 17;

    private final DirectGun[] guns;
    private final List<Integer> all;
    private final HitCounts[] hits;
    private final long[] nanos;
    private final VirtualGunScoreboard scoreboard;
    private final List<double[]> aims = new ArrayList<>();
    private final Runnable progress;
    private int round = -1;
    private int time;
    private int turns;
    private boolean timing;
    private int chosen;
    private boolean sameAims;

    private WavePlayer(DuelWaves waves, Wiring wiring, List<PartPlan> plans, Runnable progress) {
        this.progress = progress;
        guns = plans.stream()
                .map(plan -> new DirectGun(wiring, plan, waves.arena(), waves.seed(), waves.enemy()))
                .toArray(DirectGun[]::new);
        all = IntStream.range(0, guns.length).boxed().toList();
        hits = all.stream().map(gun -> new HitCounts(waves.arena().rounds())).toArray(HitCounts[]::new);
        nanos = new long[guns.length];
        scoreboard = new VirtualGunScoreboard(guns.length);
        sameAims = waves.sameBetweenAims();
    }

    /** @param plans one gun or more */
    static GunScores play(DuelWaves waves, Wiring wiring, List<PartPlan> plans) {
        return Watchdog.call(progress -> {
            WavePlayer player = new WavePlayer(waves, wiring, plans, progress);
            waves.tell(player);
            return player.scores(waves);
        });
    }

    private GunScores scores(DuelWaves waves) {
        Map<String, HitCounts> hitsByGun = new LinkedHashMap<>();
        Map<String, Long> nanosByGun = new LinkedHashMap<>();
        for (int gun : all) {
            nanosByGun.put(guns[gun].name(), TIMING_PERIOD * nanos[gun]);
            if (hits[gun].shots() > 0) {
                hitsByGun.put(guns[gun].name(), hits[gun]);
            }
        }
        return new GunScores(waves.opponent(), waves.turns(), hitsByGun, nanosByGun, sameAims);
    }

    @Override
    public void turn(int newRound, int newTime) {
        progress.run();
        if (newRound != round) {
            aims.clear();
        }
        round = newRound;
        time = newTime;
        timing = ++turns % TIMING_PERIOD == 0;
    }

    @Override
    public void aim(Wave wave, double gunHeading, double recordedGunTurn) {
        boolean cool = wave.trigger().turnsUntilCool() == 0;
        double[] angles = new double[guns.length];
        for (int gun = 0; gun < guns.length; gun++) {
            if (cool || gun == chosen) {
                long start = clock();
                angles[gun] = guns[gun].aim(wave, round, time);
                nanos[gun] += clock() - start;
            }
        }
        aims.add(angles);
        sameAims &= GunScores.isSameTurn(recordedGunTurn, Angles.relative(angles[chosen] - gunHeading));
    }

    @Override
    public void fired() {
        chosen = scoreboard.choose(all);
    }

    @Override
    public void passed(Visit visit, int aim) {
        if (aim != UNSCORED) {
            score(visit, aims.get(aim));
        }
        for (int gun = 0; gun < guns.length; gun++) {
            long start = clock();
            guns[gun].learn(visit, round, time);
            nanos[gun] += clock() - start;
        }
    }

    private void score(Visit visit, double[] angles) {
        scoreboard.score(visit, angles, -1);
        for (int gun = 0; gun < guns.length; gun++) {
            hits[gun].add(round, visit.wouldHit(angles[gun]));
        }
    }

    private long clock() {
        return timing ? System.nanoTime() : 0;
    }
}
