package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.robot.HardpointRobot;
import hardpoint.worker.BattleOutcome;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Scores a loadout by real battles: the only sound way for a movement, or against an enemy that adapts. */
public final class BattleObjective implements Objective {
    private static final int MIN_FRESH_BATTLES = 20;

    private final WorkerPool pool;
    private final Schedule schedule;
    private final int seasons;
    private final TempFolder temp;
    private final @Nullable RandomGenerator seeds;

    /** @param seed null for battles that differ from run to run */
    public BattleObjective(WorkerPool pool, Schedule schedule, int seasons, @Nullable Long seed, TempFolder temp) {
        seeds = seed == null ? null : new SplittableRandom(seed);
        this.pool = pool;
        this.schedule = schedule;
        this.seasons = seasons;
        this.temp = temp;
    }

    public List<Opposition> oppositions() {
        return schedule.pairings().stream()
                .map(pairing -> pairing.opponents().size() > 1
                        ? Opposition.MELEE
                        : Opposition.duel(
                                pairing.rules().hideNames()
                                        ? "#1"
                                        : pairing.opponents().get(0).name()))
                .toList();
    }

    @Override
    public double score(Loadout candidate) {
        return play(candidate, seasons).mean();
    }

    @Override
    public Interval confirm(Loadout candidate, Loadout base) {
        return play(candidate, freshSeasons())
                .minus(play(base, freshSeasons()))
                .interval(schedule.scoring().bounds().ofDifference());
    }

    private int freshSeasons() {
        return Math.max(3 * seasons, MIN_FRESH_BATTLES / schedule.pairings().size());
    }

    /** A store and a seed of its own each time, so that no battle is ever used twice. */
    private Estimate play(Loadout loadout, int count) {
        try (Store store = new Store(temp.fresh())) {
            SeasonRunner runner =
                    new SeasonRunner(pool, store, false, seeds == null ? null : seeds.nextLong(Integer.MAX_VALUE));
            runner.stopWhenBenched();
            Run run = runner.play(List.of(Robot.build(loadout, HardpointRobot.class, temp)), schedule, count);
            for (SeasonRunner.Failure failure : runner.failures()) {
                if (failure.challengerAtFault() && failure.status() == BattleOutcome.Status.PART_BENCHED) {
                    throw new PartFailure("tuning stopped against " + failure.opponent() + ", since a part failed");
                }
            }
            if (!runner.failures().isEmpty()) {
                throw new UserError("tuning stopped, since scores with a battle missing cannot be compared: "
                        + runner.failures().get(0).problem());
            }
            return Summary.score(run, run.sides().get(0), store);
        }
    }

    @Override
    public boolean isRepeatable() {
        return false;
    }

    @Override
    public String describeScore() {
        return seasons * schedule.pairings().size() + " battles";
    }

    @Override
    public String describeGain() {
        return "points of " + schedule.scoring().words() + ", on "
                + freshSeasons() * schedule.pairings().size() + " fresh battles each";
    }
}
