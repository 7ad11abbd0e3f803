package hardpoint.lab.cli;

import hardpoint.assembly.jar.Assembler;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Build a loadout's robot JAR, and print its path.",
        footer = "%nExample: hardpoint build classic --out robots")
final class BuildCommand extends LabCommand {
    @Parameters(paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write it (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("robots");

    @Mixin
    private LoadoutOptions loadouts;

    @Mixin
    private ChallengeOption challenge;

    @Override
    public Integer call() {
        out().println(Assembler.build(loadouts.load(loadout).in(challenge.form()), folder)
                .toAbsolutePath());
        return 0;
    }
}
