package hardpoint.lab.cli;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.play.Conditions;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.remote.Remote;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command that fights can be told, and obeys. */
final class BattleOptions {
    private static final int MAX_WORKERS = 1024;

    /** Which time a Hardpoint robot's parts see. */
    enum Clock {
        REAL,
        STOPPED
    }

    @Mixin
    RobotOptions robots;

    @Option(
            names = "--league",
            paramLabel = "FILE",
            description =
                    "A list of opponents, an .rrc file or a shipped league's name (default: the project's, or samples).")
    @Nullable
    String league;

    @Option(names = "--against", paramLabel = "OPPONENT", description = "An opponent. May be repeated.")
    List<String> against = new ArrayList<>();

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Rounds in a battle (default: 35, or what the league says).")
    @Nullable
    Integer rounds;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "Battles at once on this machine (default: one for each core, or none with --remote).")
    @Nullable
    Integer workers;

    @Option(
            names = "--remote",
            arity = "2",
            paramLabel = "N COMMAND",
            hideParamSyntax = true,
            description = "Start N workers elsewhere, each by a command that runs Hardpoint there, such as"
                    + " 'ssh HOST hardpoint' or 'srun -n1 hardpoint'. May be repeated.")
    List<String> remote = new ArrayList<>();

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

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long a battle may stand still (default: ${DEFAULT-VALUE}).")
    private int patience = 30;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeat the random choices of an earlier run that had this seed.")
    @Nullable
    Long seed;

    @Option(
            names = "--clock",
            paramLabel = "real|stopped",
            description = "The time that parts see (default: real, but stopped with --seed).")
    private @Nullable Clock clock;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    boolean hasOpponents() {
        return league != null || !against.isEmpty();
    }

    /** How many threads or processes to keep busy on this machine. */
    int workers() {
        return workers == null
                ? Runtime.getRuntime().availableProcessors()
                : Math.max(1, LabCommand.inRange(workers, remote.isEmpty() ? 1 : 0, MAX_WORKERS, "--workers"));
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

    /** Starts no process yet, but refuses a JDK or an engine that will not do. */
    WorkerPool pool(OptionalInt debugPort) {
        boolean onlyRemote = !remote.isEmpty() && (workers == null || workers == 0);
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
                onlyRemote ? 0 : workers(),
                remotes(),
                debugPort.isPresent() ? Engine.DEBUG_TIME_LIMIT : limit);
    }

    /** A robot that did not watch the clock would skip turns under a RoboRumble client's limit. */
    boolean stopsClock() {
        if (clock == Clock.STOPPED && (rumble || stock)) {
            throw new UserError("--rumble and --stock have a real turn limit, so they take no --clock stopped");
        }
        return clock == null ? seed != null && !rumble && !stock : clock == Clock.STOPPED;
    }

    Conditions conditions(String engineKey, boolean keepData) {
        List<String> repeated = typed(
                "--robots",
                "--plugins",
                "--challenge",
                "--rumble",
                "--stock",
                "--engine",
                "--no-sandbox",
                "--patience");
        if (!stopsClock()) {
            repeated.addAll(List.of("--clock", "real"));
        }
        return new Conditions(engineKey, keepData, seed, stopsClock(), patience, repeated);
    }

    /** Those of these options that the command line has, with their values. */
    List<String> typed(String... names) {
        List<String> words = new ArrayList<>();
        for (String name : names) {
            OptionSpec option = command == null
                    ? null
                    : command.commandLine().getParseResult().matchedOption(name);
            if (option != null) {
                option.originalStringValues()
                        .forEach(value ->
                                words.addAll(option.arity().max() == 0 ? List.of(name) : List.of(name, value)));
            }
        }
        return words;
    }

    /** For a command that turns out to fight no battle. */
    void refuseAllBut(String reason, String... obeyed) {
        for (OptionSpec option :
                Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
            // Scripts give this one to every command, and no robot runs that it could concern.
            if (!List.of(obeyed).contains(option.longestName())
                    && !option.longestName().equals("--no-sandbox")) {
                throw new UserError(reason + ", so " + option.longestName() + " has no use; leave it out");
            }
        }
    }
}
