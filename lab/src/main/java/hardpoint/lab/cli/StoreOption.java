package hardpoint.lab.cli;

import hardpoint.lab.project.Project;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where results are kept. */
final class StoreOption {
    @Option(
            names = "--store",
            paramLabel = "FILE",
            description = "The results database (default: the project's, or ${DEFAULT-VALUE}).")
    Path file = Path.of(Project.DEFAULT_STORE);

    StoredRobots robots() {
        return new StoredRobots(file);
    }
}
