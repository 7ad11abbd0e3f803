package hardpoint.lab.cli;

import hardpoint.lab.InstallPaths;
import hardpoint.lab.project.ProjectRepository;
import picocli.CommandLine.Command;

@Command(
        name = "javadoc",
        description = "Give the project that you are in the Javadoc of the API, the toolkit and the test kit.",
        footer = "%nExample: hardpoint javadoc")
final class JavadocCommand extends LabCommand {
    @Override
    public Integer call() {
        out().println(new ProjectRepository(ProjectDefaults.required("javadoc").folder(), InstallPaths.locate())
                .writeJavadoc());
        return 0;
    }
}
