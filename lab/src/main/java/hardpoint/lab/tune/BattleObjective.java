package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.robot.HardpointRobot;
import java.util.List;

/** Scores a loadout by real battles: the only sound way for a movement, or against an enemy that adapts. */
public final class BattleObjective implements Objective {
    private static final int MIN_FRESH_BATTLES = 20;

    private final WorkerPool pool;
    private final Schedule schedule;
    private final int seasons;
    private final TempFolder temp;

    public BattleObjective(WorkerPool pool, Schedule schedule, int seasons, TempFolder temp) {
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
        return play(candidate, freshSeasons()).minus(play(base, freshSeasons())).interval();
    }

    private int freshSeasons() {
        return Math.max(3 * seasons, MIN_FRESH_BATTLES / schedule.pairings().size());
    }

    /** A store of its own each time, so that no battle is ever used twice. */
    private Estimate play(Loadout loadout, int count) {
        try (Store store = new Store(temp.fresh())) {
            SeasonRunner runner = new SeasonRunner(pool, store, false);
            Run run = runner.play(List.of(Robot.build(loadout, HardpointRobot.class, temp)), schedule, count);
            if (!runner.failures().isEmpty()) {
                throw new UserError("tuning stopped, since scores with a battle missing cannot be compared: "
                        + runner.failures().get(0));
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
