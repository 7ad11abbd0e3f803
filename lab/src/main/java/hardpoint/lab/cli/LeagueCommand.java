package hardpoint.lab.cli;

import hardpoint.lab.Scratch;
import hardpoint.lab.bench.Lab;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that measures challengers over a league, and keeps the battles in a store. */
abstract class LeagueCommand extends LabCommand {
    static final String CHALLENGER_HELP = "A loadout, a robot's name or a JAR.";

    @Mixin
    private LeagueOption league;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    private StoreOption storage;

    @Mixin
    private BattleOptions options;

    /** Checks the command's own options, and returns its challengers as the user named them. */
    abstract List<String> challengers();

    abstract void measure(Lab lab, List<Robot> robots, Schedule schedule);

    @Override
    public final Integer call() {
        List<String> names = challengers();
        try (WorkerPool pool = options.pool();
                Scratch scratch = new Scratch()) {
            Schedule schedule = options.schedule(league.league, scratch);
            List<Robot> robots = names.stream()
                    .map(name -> options.challenger(name, scratch))
                    .toList();
            try (Store store = new Store(storage.file)) {
                Lab lab = new Lab(pool, store, options.keepData);
                measure(lab, robots, schedule);
                return lab.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
            }
        }
    }
}
