package hardpoint.lab.cli;

import hardpoint.lab.store.Version;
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

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        String toml = Version.isReference(loadout)
                ? storage.robots().loadout(loadout)
                : loadouts.load(loadout).toToml();
        toml.lines().forEach(out()::println);
        return 0;
    }
}
