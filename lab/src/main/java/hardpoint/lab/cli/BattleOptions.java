package hardpoint.lab.cli;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.league.League;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.remote.Remote;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Version;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every command that runs battles can be told. */
final class BattleOptions {
    private static final int MAX_WORKERS = 1024;

    @Mixin
    RobotOptions robots;

    @Mixin
    ChallengeOption challenge;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Rounds in a battle (default: 35, or what the league says).")
    private @Nullable Integer rounds;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "Battles at once on this machine (default: one for each core, or none with --remote).")
    private @Nullable Integer workers;

    @Option(
            names = "--remote",
            arity = "2",
            paramLabel = "N COMMAND",
            hideParamSyntax = true,
            description = "Start N workers elsewhere, each by a command that runs Hardpoint there, such as"
                    + " 'ssh HOST hardpoint' or 'srun -n1 hardpoint'. May be repeated.")
    private List<String> remote = new ArrayList<>();

    @Option(names = "--rumble", description = "Use a RoboRumble client's turn limit and heap.")
    private boolean rumble;

    @Option(names = "--stock", description = "As --rumble, with none of the lab's speed-ups.")
    private boolean stock;

    @Option(names = "--cold", description = "Load every robot's classes afresh for each battle, which is slower.")
    boolean cold;

    @Option(names = "--engine", paramLabel = "DIR", description = "Use this Robocode install, not the embedded engine.")
    private @Nullable Path engine;

    @Option(
            names = "--no-sandbox",
            description = "Let other people's robots run even if no JDK 17 to 23 is there to guard them.")
    private boolean noSandbox;

    @Option(names = "--keep-data", description = "Let robots keep their saved files from battle to battle of this run.")
    boolean keepData;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long a battle may stand still (default: 30).")
    private int patience = 30;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeat the random choices of an earlier run that had this seed.")
    @Nullable
    Long seed;

    static BattleOptions defaults() {
        return CommandLine.populateCommand(new BattleOptions());
    }

    /** How many threads or processes to keep busy on this machine. */
    int workers() {
        return workers == null
                ? Runtime.getRuntime().availableProcessors()
                : Math.max(1, LabCommand.inRange(workers, hasRemote() ? 0 : 1, MAX_WORKERS, "--workers"));
    }

    boolean hasRemote() {
        return !remote.isEmpty();
    }

    private List<Remote> remotes() {
        return Lists.partition(remote, 2).stream()
                .map(pair -> {
                    Integer count = Ints.tryParse(pair.get(0));
                    if (count == null) {
                        throw new UserError("--remote takes a number of workers and then a command, as in"
                                + " --remote 4 'ssh HOST hardpoint'; " + pair.get(0) + " is not a number");
                    }
                    return new Remote(LabCommand.inRange(count, 1, MAX_WORKERS, "the N of --remote"), pair.get(1));
                })
                .toList();
    }

    /** Starts no process yet, so call it first: it refuses a JDK or an engine that will not do. */
    WorkerPool pool() {
        return pool(workers(), OptionalInt.empty());
    }

    /** The same with a number of local workers of the command's choosing, which may wait for a debugger. */
    WorkerPool pool(int size, OptionalInt debugPort) {
        if (debugPort.isPresent() && hasRemote()) {
            throw new UserError("--debug works on this machine only, so it takes no --remote");
        }
        boolean onlyRemote = hasRemote() && (workers == null || workers == 0);
        Engine.Mode mode =
                stock ? Engine.Mode.STOCK : rumble ? Engine.Mode.RUMBLE : cold ? Engine.Mode.COLD : Engine.Mode.LAB;
        Duration limit = Duration.ofSeconds(LabCommand.inRange(patience, 2, 86_400, "--patience"));
        return new WorkerPool(
                new Engine(
                        InstallPaths.locate(),
                        Optional.ofNullable(engine),
                        mode,
                        debugPort,
                        WorkerJava.find(),
                        noSandbox),
                onlyRemote ? 0 : size,
                remotes(),
                debugPort.isPresent() ? Engine.DEBUG_TIME_LIMIT : limit);
    }

    Loadout loadout(String nameOrPath) {
        return robots.loadouts.load(nameOrPath).in(challenge.form());
    }

    /** Builds a loadout in the challenge form that was asked for, or finds a robot. */
    Robot challenger(String argument, TempFolder temp) {
        return robots.find(argument, challenge.form(), temp);
    }

    /** Puts what {@link #challenger} returned into the store. */
    Version keep(String argument, Robot robot) {
        return robots.keep(argument, robot, challenge.form());
    }

    Schedule schedule(String league, TempFolder temp) {
        return schedule(league, List.of(), temp);
    }

    /** @param challengers their full names, which a .battle file lists among the opponents */
    Schedule schedule(String league, List<String> challengers, TempFolder temp) {
        return schedule(LeagueReader.read(league, InstallPaths.locate().leagues(), challengers), temp);
    }

    Schedule schedule(League league, TempFolder temp) {
        League sized = rounds == null
                ? league
                : league.withRounds(LabCommand.inRange(rounds, 1, League.MAX_ROUNDS, "--rounds"));
        return robots.schedule(challenge.score(sized), temp);
    }
}
