package hardpoint.lab.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Print a loadout merged, with defaults filled in.",
        footer = "%nExample: hardpoint show dodger")
final class ShowCommand extends LabCommand {
    @Parameters(paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        loadouts.load(loadout).toToml().lines().forEach(out()::println);
        return 0;
    }
}
