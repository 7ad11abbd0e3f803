package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.PartFailure;
import hardpoint.lab.TempFolder;
import hardpoint.lab.project.Project;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;

/** The {@code hardpoint} command. */
@Command(
        name = "hardpoint",
        description = "Builds Robocode robots from plugins, and measures them.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        footer = "%nExample: hardpoint battle%nEach command has its own --help.")
public final class Main {
    static final int BAD_INPUT = 1;
    static final int BATTLES_FAILED = 3;
    private static final int INTERNAL_ERROR = 70;

    private static final List<Class<?>> COMMANDS = List.of(
            BattleCommand.class,
            BuildCommand.class,
            CheckCommand.class,
            ShowCommand.class,
            PluginsCommand.class,
            BenchCommand.class,
            CompareCommand.class,
            HistoryCommand.class,
            DrawCommand.class,
            WhyCommand.class,
            GraftCommand.class,
            DownloadCommand.class,
            MergeCommand.class,
            WorkerCommand.class,
            WatchCommand.class,
            ReportCommand.class,
            NewCommand.class,
            TestCommand.class,
            JavadocCommand.class,
            RecordCommand.class,
            ReplayCommand.class,
            TuneCommand.class,
            FitCommand.class,
            SpecializeCommand.class,
            CompletionCommand.class);

    /** Reads the version from the JAR's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        static String number() {
            return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "development");
        }

        @Override
        public String[] getVersion() {
            return new String[] {"hardpoint " + number()};
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        StandardOutput results = new StandardOutput();
        // Plugins run in this process, and what they print is no part of the results.
        System.setOut(System.err);
        PluginExitGuard guard = PluginExitGuard.install();
        int exitCode =
                commandLine(commandsFor(arguments)).setOut(results.writer()).execute(arguments);
        guard.remove();
        System.exit(results.finish(exitCode));
    }

    public static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    /** Reading every command's options takes a tenth of a second. Only completion needs those of the others. */
    private static List<Class<?>> commandsFor(String[] arguments) {
        return COMMANDS.stream()
                .filter(type -> arguments.length > 0 && type != CompletionCommand.class)
                .filter(type -> type.getAnnotation(Command.class).name().equals(arguments[0]))
                .findFirst()
                .map(type -> List.<Class<?>>of(type))
                .orElse(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        CommandLine root = new CommandLine(new Main());
        commands.forEach(root::addSubcommand);
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::run)
                .setExecutionExceptionHandler((problem, command, parsed) -> report(problem, command.getErr()));
    }

    private static int run(ParseResult parsed) {
        try {
            Integer help = CommandLine.executeHelpRequest(parsed);
            if (help != null) {
                return help;
            }
            // A worker takes all from its lab, whichever folder it is started in.
            if (parsed.hasSubcommand() && !(parsed.subcommand().commandSpec().userObject() instanceof WorkerCommand)) {
                Project.current().ifPresent(project -> ProjectDefaults.apply(project, parsed.subcommand()));
            }
            parsed.asCommandLineList().forEach(command -> OutputFiles.refuseOverlaps(command.getCommandSpec()));
            return new CommandLine.RunLast().execute(parsed);
        } catch (UserError | LinkageError problem) {
            return report(problem, parsed.commandSpec().commandLine().getErr());
        }
    }

    private static int report(Throwable problem, PrintWriter err) {
        Throwable explained = TempFolder.nativeCodeFailure(problem).orElse(problem);
        if (explained instanceof UserError || explained instanceof PartFailure) {
            err.println(explained.getMessage());
            return explained instanceof UserError ? BAD_INPUT : BATTLES_FAILED;
        }
        problem.printStackTrace(err);
        return INTERNAL_ERROR;
    }
}
