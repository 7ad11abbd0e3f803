package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.scaffold.PartKind;
import hardpoint.lab.scaffold.Scaffold;
import hardpoint.robot.HardpointRobot;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = {
            "Start a project, or add a part and its test to the project that you are in.",
            "Outside a project, or with --dir, a part gets a project of its own."
        },
        footer = "%nExample: hardpoint new project sniper")
final class NewCommand extends LabCommand {
    private static final String KINDS =
            "project, gun, movement, fire-power, radar, target-choice, tactic or danger-model";
    private static final Logger LOG = LoggerFactory.getLogger(NewCommand.class);

    @Parameters(index = "0", paramLabel = "KIND", description = "What to write: " + KINDS + ".")
    private String kind;

    @Parameters(index = "1", paramLabel = "NAME", description = "Its name: lower-case letters, digits and hyphens.")
    private String name;

    @Option(names = "--dir", paramLabel = "DIR", description = "The new project's folder (default: NAME).")
    private @Nullable Path folder;

    @Option(names = "--author", paramLabel = "NAME", description = "The robot's author (default: your user name).")
    private String author = System.getProperty("user.name", "");

    @Override
    public Integer call() {
        InstallPaths home = InstallPaths.locate();
        Path target = Objects.requireNonNullElseGet(folder, () -> Path.of(name));
        Scaffold fresh = new Scaffold(target, home, Catalog.load(List.of(home.plugins())));
        if (kind.equalsIgnoreCase("project")) {
            fresh.writeProject(new File(name).getName(), author).forEach(out()::println);
            keepFirstVersion(Project.around(target).orElseThrow());
            LOG.info("Next: go into {}, and run hardpoint battle. After an edit, run hardpoint compare", target);
            return 0;
        }
        PartKind part = PartKind.named(kind)
                .orElseThrow(() -> new UserError("new writes a " + KINDS + ", not \"" + kind + "\""));
        Optional<Project> around = folder == null ? Project.current() : Optional.empty();
        if (around.isPresent()) {
            Project project = around.get();
            new Scaffold(project.folder(), home, LoadoutOptions.catalogWith(project.plugins()))
                    .addPart(part, name)
                    .forEach(out()::println);
            LOG.info("To use it, write in {}:\n{}", project.loadout(), part.loadoutLines(name));
        } else {
            fresh.writeProjectFor(part, name, author).forEach(out()::println);
            LOG.info("Next: hardpoint battle {} --plugins {}", target.resolve(name + ".toml"), target);
        }
        return 0;
    }

    /** So that there is a previous version to compare the first edit with. */
    private static void keepFirstVersion(Project project) {
        try (TempFolder temp = new TempFolder()) {
            LoadoutOptions loadouts = LoadoutOptions.of(project);
            Robot robot = Robot.build(loadouts.load(project.loadout()), HardpointRobot.class, temp);
            new StoredRobots(project.store()).keep(project.loadout(), robot, loadouts, Optional.empty());
        } catch (UserError problem) {
            LOG.warn("The project is written, but its first version is not kept: {}", problem.getMessage());
        }
    }
}
