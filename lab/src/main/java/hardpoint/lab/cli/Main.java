package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code hardpoint} command. */
@Command(
        name = "hardpoint",
        description = "Builds Robocode robots from plugins, and measures them.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        footer = "%nExample: hardpoint battle%nEach command has its own --help.",
        subcommands = {
            BattleCommand.class,
            BuildCommand.class,
            ShowCommand.class,
            PluginsCommand.class,
            BenchCommand.class,
            CompareCommand.class,
            MergeCommand.class,
            ReportCommand.class,
            NewCommand.class,
            RecordCommand.class,
            ReplayCommand.class,
            TuneCommand.class,
            FitCommand.class,
            SpecializeCommand.class,
            CompletionCommand.class
        })
public final class Main {
    static final int BAD_INPUT = 1;
    static final int BATTLES_FAILED = 3;
    private static final int INTERNAL_ERROR = 70;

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
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof UserError) {
                        command.getErr().println(problem.getMessage());
                        return BAD_INPUT;
                    }
                    problem.printStackTrace(command.getErr());
                    return INTERNAL_ERROR;
                });
    }
}
