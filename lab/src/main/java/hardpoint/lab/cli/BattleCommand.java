package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.bench.Summary;
import hardpoint.lab.league.League;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.lab.text.SummaryText;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "battle",
        description = "Build a loadout and fight each opponent once. The battles are not stored.",
        footer = "%nExample: hardpoint battle dodger sample.Walls --rounds 10")
final class BattleCommand extends LabCommand {
    /** As in Robocode's own window. */
    private static final int QUICK_ROUNDS = 10;

    private static final String DEBUG_PORT = "5005";

    /** Keeps {@code --debug} from taking a loadout or a robot that follows it for its port. */
    static final class PortIfGiven implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The interface has a Stack.
        public boolean preprocess(Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            if (!rest.isEmpty() && !rest.peek().matches("\\d+") && !"=".equals(info.get("separator"))) {
                rest.push(DEBUG_PORT);
            }
            return false;
        }
    }

    @Parameters(
            paramLabel = "[LOADOUT] OPPONENT",
            description = "The loadout (default: the project's, or " + LoadoutOptions.DEFAULT_LOADOUT
                    + ") or the path of your own robot, then robots' or teams' names, files or"
                    + " loadouts (default: ten sample robots, or nine in a melee, for 10 rounds).")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--melee", description = "Fight all the opponents at once, on 1000x1000.")
    private boolean melee;

    @Option(names = "--console", description = "Print what the robots print, with the round and the turn.")
    private boolean console;

    @Option(
            names = "--debug",
            arity = "0..1",
            paramLabel = "PORT",
            fallbackValue = DEBUG_PORT,
            preprocessor = PortIfGiven.class,
            description = "Wait for a debugger on this port (default: ${FALLBACK-VALUE}), and set no time limits.")
    private @Nullable Integer debugPort;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        if (console && options.hasRemote()) {
            throw new UserError("--console shows one battle at a time, on this machine, so it takes no --remote");
        }
        boolean named = !arguments.isEmpty()
                && (options.robots.loadouts.isLoadout(arguments.get(0))
                        || Version.isReference(arguments.get(0))
                        || (arguments.size() > 1 && LoadoutOptions.isRobotPath(arguments.get(0))));
        List<String> opponents = arguments.subList(named ? 1 : 0, arguments.size());
        // Making robots fit to be kept warm takes time, which one battle cannot repay.
        options.cold |= melee || opponents.size() == 1;
        try (WorkerPool pool = options.pool(console || debugPort != null ? 1 : options.workers(), freeDebugPort());
                TempFolder temp = new TempFolder();
                Store store = new Store(temp.fresh())) {
            if (debugPort == null) {
                pool.startEarly();
            }
            String name = named ? arguments.get(0) : LoadoutOptions.defaultLoadout();
            Robot challenger = options.challenger(name, temp);
            SeasonRunner lab = new SeasonRunner(pool, store, options.keepData, options.seed);
            if (console) {
                lab.showConsoles(this::print);
            }
            Run run = lab.play(
                    List.of(challenger),
                    options.schedule(opponents.isEmpty() ? samples() : LeagueOption.leagueOf(opponents, melee), temp),
                    1);
            SummaryText.print(Summary.of(run, run.sides().get(0), store), out());
            out().println();
            if (Project.current().isPresent()) {
                out().println("This robot is " + options.keep(name, challenger).reference() + " in hardpoint history.");
            }
            out().println("To repeat this, add --seed " + lab.seedOf(challenger));
            return lab.failures().isEmpty() ? 0 : Main.BATTLES_FAILED;
        }
    }

    private OptionalInt freeDebugPort() {
        if (debugPort == null) {
            return OptionalInt.empty();
        }
        int port = inRange(debugPort, 1, 65_535, "the port of --debug");
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return OptionalInt.of(socket.getLocalPort());
        } catch (IOException taken) {
            throw new UserError(
                    "cannot wait for a debugger on port " + port + " (" + taken.getMessage()
                            + "); give another with --debug PORT",
                    taken);
        }
    }

    private void print(ConsoleText printed) {
        String prefix = "round " + (printed.round() + 1) + ", turn " + printed.turn() + ", " + printed.robot() + ": ";
        printed.text().lines().forEach(line -> out().println(prefix + line));
        out().flush();
    }

    private League samples() {
        League shipped = LeagueReader.read(
                melee ? "melee-samples" : "samples", InstallPaths.locate().leagues());
        List<String> names = shipped.lines().stream()
                .flatMap(line -> line.opponents().stream())
                .toList();
        return new League(
                        "the sample robots",
                        Scoring.PERCENT_SCORE,
                        LeagueOption.leagueOf(names, melee).lines())
                .withRounds(QUICK_ROUNDS);
    }
}
