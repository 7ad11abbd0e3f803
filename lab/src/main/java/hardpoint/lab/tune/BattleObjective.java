package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.robot.HardpointRobot;
import java.util.List;

/** Judges a loadout by real battles: the only sound way for a movement, or against an enemy that adapts. */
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
            SeasonRunner lab = new SeasonRunner(pool, store, false);
            Run run = lab.play(List.of(Robot.build(loadout, HardpointRobot.class, temp)), schedule, count);
            if (!lab.failures().isEmpty()) {
                throw new UserError("tuning stopped, since scores with a battle missing cannot be compared: "
                        + lab.failures().get(0));
            }
            return Summary.score(run, run.sides().get(0), store);
        }
    }

    @Override
    public String describe() {
        return "points of " + schedule.scoring().words() + ", on "
                + freshSeasons() * schedule.pairings().size() + " fresh battles each";
    }
}
