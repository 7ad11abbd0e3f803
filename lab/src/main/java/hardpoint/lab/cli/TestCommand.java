package hardpoint.lab.cli;

import hardpoint.lab.InstallPaths;
import hardpoint.lab.project.Maven;
import picocli.CommandLine.Command;

@Command(
        name = "test",
        description = "Run the unit tests of the project that you are in, with Maven.",
        footer = "%nExample: hardpoint test")
final class TestCommand extends LabCommand {
    @Override
    public Integer call() {
        Maven.Result result = new Maven(ProjectDefaults.required("test").folder(), InstallPaths.locate()).test();
        out().println(result.output());
        return result.succeeded() ? 0 : Main.BAD_INPUT;
    }
}
