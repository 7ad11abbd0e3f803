package hardpoint.lab.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where results are kept. */
final class StoreOption {
    @Option(names = "--store", paramLabel = "FILE", description = "The results database (default: ${DEFAULT-VALUE}).")
    Path file = Path.of("hardpoint-results.db");
}
