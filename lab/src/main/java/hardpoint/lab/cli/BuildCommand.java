package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.installed.RobocodeInstall;
import hardpoint.lab.project.Project;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Version;
import hardpoint.robot.HardpointRobot;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Build a loadout's robot JAR, and print its path.",
        footer = "%nExample: hardpoint build classic --out robots")
final class BuildCommand extends LabCommand {
    @Parameters(arity = "0..1", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_OR_VERSION_HELP)
    private @Nullable String named;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write it (default: robots, here or in the project).")
    private @Nullable Path folder;

    @Option(names = "--install", paramLabel = "DIR", description = "Put it into this Robocode folder instead.")
    private @Nullable Path robocode;

    @Option(names = "--replace", description = "Replace an installed JAR of this name and version, keeping a copy.")
    private boolean replace;

    @Mixin
    private StoreOption storage;

    @Mixin
    private LoadoutOptions loadouts;

    @Mixin
    private ChallengeOption challenge;

    @Override
    public Integer call() {
        Path target = target();
        try (TempFolder temp = new TempFolder()) {
            JarOutput output = new JarOutput(robot(LoadoutOptions.orProjects(named), temp), target);
            loadouts.refuseToReplaceAPlugin(output.file());
            Path jar = replace ? output.writeKeepingTheOld() : output.write(robocode != null, storage.file);
            out().println(jar.toAbsolutePath());
        }
        return 0;
    }

    private Robot robot(String loadout, TempFolder temp) {
        if (!Version.isReference(loadout)) {
            return Robot.build(loadouts.load(loadout).in(challenge.form()), HardpointRobot.class, temp);
        }
        if (challenge.form().isPresent()) {
            throw new UserError(loadout + " is a finished robot, so it cannot be built in a --challenge form");
        }
        Robot robot = storage.robots().get(loadout, temp);
        if (!robot.members().isEmpty()) {
            throw new UserError(loadout + " is a team, which can fight again but is not kept as one JAR");
        }
        return robot;
    }

    private Path target() {
        if (robocode == null) {
            return Objects.requireNonNullElseGet(
                    folder,
                    () -> Project.current()
                            .map(Project::folder)
                            .orElse(Path.of(""))
                            .resolve("robots"));
        }
        if (folder != null) {
            throw new UserError("give --out or --install, not both");
        }
        return RobocodeInstall.robotsFolder(robocode);
    }
}
