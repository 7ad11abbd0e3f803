package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.history.JarOutput;
import hardpoint.lab.installed.RobocodeInstall;
import hardpoint.lab.project.Project;
import hardpoint.tankroyale.BotFolder;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        description = "Build a robot's JAR, and print its path.",
        footer = "%nExample: hardpoint build classic --out robots")
final class BuildCommand extends LabCommand {
    @Parameters(arity = "0..1", paramLabel = "ROBOT", description = RobotOptions.ROBOT_HELP)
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
    private RobotOptions robots;

    @Mixin
    private ChallengeOption challenge;

    @Mixin
    private HostOption host;

    @Override
    public Integer call() {
        Path target = target();
        if (host.isTankRoyale(spec, "--out")) {
            out().println(BotFolder.write(robots.loadouts.load(LoadoutOptions.orProjects(named)), target)
                    .toAbsolutePath());
            return 0;
        }
        try (TempFolder temp = new TempFolder()) {
            JarOutput output =
                    new JarOutput(robots.findSingle(LoadoutOptions.orProjects(named), challenge.form(), temp), target);
            robots.loadouts.refuseToReplaceAPlugin(output.file());
            Path jar = replace ? output.writeKeepingTheOld() : output.write(robocode != null, robots.storage.file);
            out().println(jar.toAbsolutePath());
        }
        return 0;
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
