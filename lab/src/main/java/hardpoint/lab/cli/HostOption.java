package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** Which game a robot is for. */
final class HostOption {
    private static final String TANK_ROYALE = "tank-royale";

    @Option(names = "--host", paramLabel = "GAME", description = "robocode, the default, or " + TANK_ROYALE + ".")
    private String host = "robocode";

    /** @param obeyed the options that go with Tank Royale, besides this one and --plugins */
    boolean isTankRoyale(CommandSpec command, String... obeyed) {
        if (!host.equals(TANK_ROYALE) && !host.equals("robocode")) {
            throw new UserError("--host must be robocode or " + TANK_ROYALE + ", not \"" + host + "\"");
        }
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            if (host.equals(TANK_ROYALE)
                    && !name.matches("--host|--plugins")
                    && !List.of(obeyed).contains(name)) {
                throw new UserError(name + " does not go with --host " + TANK_ROYALE);
            }
        }
        return host.equals(TANK_ROYALE);
    }
}
