package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.project.Project;
import hardpoint.lab.project.ProjectRepository;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Gives a command that is run in a project the project's values for the options that were left out. */
final class ProjectDefaults {
    private ProjectDefaults() {}

    static void apply(Project project, ParseResult command) {
        ProjectRepository.fillIfUsed(project.folder(), InstallPaths.locate());
        Map.<String, Supplier<Object>>of(
                        "--plugins", project::plugins, "--robots", project::robots, "--store", project::store)
                .forEach((name, value) -> {
                    OptionSpec option = command.commandSpec().findOption(name);
                    if (option != null && !command.hasMatchedOption(name)) {
                        option.setValue(value.get());
                    }
                });
    }

    static Project required(String command) {
        return Project.current()
                .orElseThrow(() -> new UserError(command + " works in a project, but there is no " + Project.FILE
                        + " in this folder or above it; start one with hardpoint new project NAME"));
    }
}
