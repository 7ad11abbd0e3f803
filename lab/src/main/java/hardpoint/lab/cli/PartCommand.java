package hardpoint.lab.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that improves one part of a loadout, and writes a loadout that has the result. */
abstract class PartCommand extends LabCommand {
    @Parameters(index = "0", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    String loadout;

    @Parameters(index = "1", paramLabel = "PLUGIN", description = "One of its parts, by the name that it has there.")
    String part;

    @Option(names = "--recordings", paramLabel = "DIR", description = SampleRecordings.HELP)
    @Nullable
    Path recordings;

    @Mixin
    TunedLoadout output;
}
