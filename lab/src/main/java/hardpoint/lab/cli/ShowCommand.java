package hardpoint.lab.cli;

import hardpoint.lab.store.Version;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Print a loadout merged, with defaults filled in.",
        footer = "%nExample: hardpoint show dodger")
final class ShowCommand extends LabCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "LOADOUT",
            description = "A loadout (default: the project's), or a version such as @3.")
    private @Nullable String named;

    @Mixin
    private LoadoutOptions loadouts;

    @Mixin
    private StoreOption storage;

    @Override
    public Integer call() {
        String loadout = LoadoutOptions.orProjects(named);
        String toml = Version.isReference(loadout)
                ? storage.robots().loadout(loadout)
                : loadouts.load(loadout).toTomlWithFullPaths();
        toml.lines().forEach(out()::println);
        return 0;
    }
}
