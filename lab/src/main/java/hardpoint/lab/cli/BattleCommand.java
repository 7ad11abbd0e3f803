package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.league.League;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Runner;
import hardpoint.lab.play.Shard;
import hardpoint.lab.project.Project;
import hardpoint.lab.results.Summary;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Run;
import hardpoint.lab.text.SummaryText;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
        name = "battle",
        description = {
            "Fight each opponent once. The battles are not stored.",
            "By default the project's robot, or champion, fights ten sample robots for 10 rounds each."
        },
        footer = "%nExample: hardpoint battle dodger sample.Walls --rounds 10")
final class BattleCommand extends OneSeasonCommand {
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
    private HostOption host;

    @Mixin
    private TankRoyaleBattles tankRoyale;

    @Override
    public Integer call() {
        if (host.isTankRoyale(spec, "--server", "--booter", "--rounds", "--melee", "--field")) {
            playTankRoyale();
            return 0;
        }
        tankRoyale.refuseIfGiven();
        if (console || debugPort != null) {
            if (!options.remote.isEmpty()) {
                throw new UserError((console ? "--console" : "--debug")
                        + " shows one battle at a time, on this machine, so it takes no --remote");
            }
            options.workers = 1;
        }
        Lineup lineup = lineupOrChampion();
        // Making robots fit to be kept warm takes time, which one battle cannot repay.
        options.cold |= melee || lineup.opponents().size() + options.against.size() == 1;
        try (Session session = open(freeDebugPort()).forOneLook()) {
            if (debugPort == null) {
                session.pool.startEarly();
            }
            Session.Entrant entrant = session.find(lineup.robot());
            Schedule schedule = session.schedule(league(lineup, entrant.robot()));
            Runner runner = session.runner();
            if (console) {
                runner.askForConsoles();
                session.pool.sendConsolesTo(this::print);
            }
            Challenger challenger = session.challenger(entrant);
            Run run = runner.playSeasons(challenger, schedule, season(), 1, Shard.WHOLE);
            SummaryText.print(Summary.allOf(run, runner.store()).get(0), out());
            out().println();
            if (Project.current().isPresent()) {
                out().println("This robot is " + challenger.words().get(0) + " in hardpoint history.");
            }
            out().println("To repeat this, add " + (options.stopsClock() ? "" : "--clock real ") + "--seed "
                    + runner.seedOf(entrant.robot()));
            return session.exitCode();
        }
    }

    private void playTankRoyale() {
        if (words.size() < 2) {
            throw new UserError("name two bots or more, each a loadout or a bot's folder");
        }
        int rounds = inRange(
                Objects.requireNonNullElse(options.rounds, League.STANDARD_ROUNDS), 1, League.MAX_ROUNDS, "--rounds");
        League duels = new League(
                "bots",
                Scoring.PERCENT_SCORE,
                words.stream().skip(1).map(List::of).map(League.Line::standard).toList());
        tankRoyale.play(words.get(0), arranged(duels).withRounds(rounds), options.robots.loadouts, out());
    }

    private League league(Lineup lineup, Robot robot) {
        if (!lineup.opponents().isEmpty() || options.hasOpponents() || robot.isOwnTeam()) {
            return arranged(lineup.league(List.of(robot), options));
        }
        League shipped = LeagueReader.read(
                melee ? "melee-samples" : "samples", InstallPaths.locate().leagues(), List.of());
        return arranged(new League("the sample robots", shipped.scoring(), shipped.lines()))
                .withRounds(QUICK_ROUNDS);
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
}
