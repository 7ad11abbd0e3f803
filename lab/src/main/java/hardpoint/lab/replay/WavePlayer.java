package hardpoint.lab.replay;

import com.google.common.collect.Maps;
import hardpoint.api.Angles;
import hardpoint.api.Gun;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.kernel.gun.VirtualGunScoreboard;
import hardpoint.lab.PartFailure;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Wiring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs guns over the waves of a duel. Each is seeded as in a battle, and gets the calls that the kernel would make. */
final class WavePlayer {

    /** Reading the clock takes as long as a simple gun, so guns are timed on one turn in this many. */
    private static final int TIMING_PERIOD = 67;

    private final List<String> names;
    private final Gun[] guns;
    private final long[] nanos;
    private final VirtualGunScoreboard scoreboard;
    private final GunScores.Counter counter = new GunScores.Counter();
    private final Map<Integer, double[]> anglesByFireTime = new HashMap<>();
    private int chosen;

    // Where a fault would be.
    private int gun;
    private int round;
    private int turn;

    private WavePlayer(List<PartPlan> plans) {
        names = plans.stream().map(PartPlan::name).toList();
        guns = new Gun[plans.size()];
        nanos = new long[guns.length];
        scoreboard = new VirtualGunScoreboard(guns.length);
    }

    /** @param plans one gun or more */
    static GunScores play(DuelWaves waves, Wiring wiring, List<PartPlan> plans) {
        WavePlayer player = new WavePlayer(plans);
        return Watchdog.call(progress -> {
            try {
                player.makeGuns(waves, wiring, plans);
                waves.rounds().forEach(calls -> player.playRound(calls, progress));
            } catch (Exception | Error fault) {
                throw new PartFailure(player.names.get(player.gun), player.round, player.turn, fault);
            }
            player.counter.sameAims &= waves.sameBetweenAims();
            return player.counter.scores(
                    waves.battle(),
                    waves.share(),
                    Maps.toMap(player.names, name -> player.nanos[player.names.indexOf(name)]),
                    Stream.of(player.guns)
                            .flatMap(gun -> gun.memberStats().stream())
                            .toList());
        });
    }

    private void makeGuns(DuelWaves waves, Wiring wiring, List<PartPlan> plans) {
        for (PartPlan plan : plans) {
            gun = plans.indexOf(plan);
            long seed = waves.seed() + (plan.shared() ? 0 : waves.enemy().hashCode());
            guns[gun] = (Gun)
                    ConstructorArguments.make(wiring, waves.battle().opponent().arena(), seed, plan);
        }
    }

    private void playRound(List<DuelWaves.Call> calls, Runnable progress) {
        anglesByFireTime.clear();
        for (DuelWaves.Call call : calls) {
            if (call instanceof DuelWaves.Learn learn) {
                learn(learn.visit(), learn.turn());
            } else if (call instanceof DuelWaves.Aim aim) {
                aim(aim.wave(), aim.recordedAngle());
            } else if (guns.length > 1) {
                chosen = scoreboard.choose(
                        IntStream.range(0, guns.length).boxed().toList());
            }
            progress.run();
        }
        round++;
    }

    /** Until the gun is cool, only the chosen gun is asked. */
    private void aim(Wave wave, double recordedAngle) {
        turn = wave.fireTime() - 1;
        boolean cool = wave.trigger().turnsUntilCool() == 0;
        double[] angles = new double[guns.length];
        for (int each = 0; each < guns.length; each++) {
            if (cool || each == chosen) {
                long start = startCall(each);
                angles[each] = Angles.relative(Replayer.finite(guns[each].aim(wave)));
                nanos[each] += clock() - start;
            }
        }
        if (cool) {
            anglesByFireTime.put(wave.fireTime(), angles);
            counter.recordedAims.put(wave.fireTime(), recordedAngle);
        }
        counter.sameAims = counter.sameAims && GunScores.isSameAngle(recordedAngle, angles[chosen]);
    }

    private void learn(Visit visit, int time) {
        turn = time;
        double[] angles = VirtualGunScoreboard.counts(visit)
                ? anglesByFireTime.get(visit.wave().fireTime())
                : null;
        if (angles != null) {
            counter.count(visit, names, angles);
            if (guns.length > 1) {
                scoreboard.score(visit, angles, -1);
            }
        }
        for (int each = 0; each < guns.length; each++) {
            long start = startCall(each);
            guns[each].learn(visit);
            nanos[each] += clock() - start;
        }
    }

    private long startCall(int called) {
        gun = called;
        return clock();
    }

    private long clock() {
        return turn % TIMING_PERIOD == 0 ? TIMING_PERIOD * System.nanoTime() : 0;
    }
}
