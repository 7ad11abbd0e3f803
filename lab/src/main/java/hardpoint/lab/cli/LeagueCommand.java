package hardpoint.lab.cli;

import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that measures challengers over a league, and keeps the battles in a store. */
abstract class LeagueCommand extends LabCommand {
    static final String CHALLENGER_HELP =
            "A loadout, a stored version such as @3, or a robot's name, JAR, class folder or source folder.";

    @Mixin
    private LeagueOption league;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    BattleOptions options;

    /** Checks the command's own options, and returns its challengers as the user named them. */
    abstract List<String> challengers();

    /** The opponents among the command's own arguments. */
    List<String> opponents() {
        return List.of();
    }

    /** The named robots, which a command may follow with stored ones. */
    List<Robot> robots(List<String> names, TempFolder temp) {
        return names.stream().map(name -> options.challenger(name, temp)).toList();
    }

    abstract void measure(SeasonRunner lab, List<Robot> robots, Schedule schedule);

    @Override
    public final Integer call() {
        List<String> names = challengers();
        try (WorkerPool pool = options.pool();
                TempFolder temp = new TempFolder()) {
            List<Robot> robots = robots(names, temp);
            Schedule schedule = league.schedule(
                    opponents(), robots.stream().map(Robot::name).toList(), options, temp);
            // The first is kept last, which makes it the latest version.
            for (int index = names.size() - 1; index >= 0; index--) {
                options.keep(names.get(index), robots.get(index));
            }
            try (Store store = new Store(options.robots.storage.file)) {
                SeasonRunner lab = new SeasonRunner(pool, store, options.keepData, options.seed);
                measure(lab, robots, schedule);
                return lab.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
            }
        }
    }
}
