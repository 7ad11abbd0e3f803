package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import java.nio.file.Files;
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
    @Parameters(paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write it (default: robots).")
    private @Nullable Path folder;

    @Option(names = "--install", paramLabel = "DIR", description = "Put it into this Robocode folder instead.")
    private @Nullable Path robocode;

    @Mixin
    private LoadoutOptions loadouts;

    @Mixin
    private ChallengeOption challenge;

    @Override
    public Integer call() {
        Loadout robot = loadouts.load(loadout).in(challenge.form());
        Path target = target();
        loadouts.refuseToReplaceAPlugin(target.resolve(robot.identity().jarName()));
        out().println(Assembler.build(robot, target).toAbsolutePath());
        return 0;
    }

    private Path target() {
        if (robocode == null) {
            return Objects.requireNonNullElse(folder, Path.of("robots"));
        }
        if (folder != null) {
            throw new UserError("give --out or --install, not both");
        }
        Path robots = robocode.toAbsolutePath().normalize().endsWith("robots") ? robocode : robocode.resolve("robots");
        if (!Files.isDirectory(robots) && !Files.exists(robocode.resolve("libs/robocode.jar"))) {
            throw new UserError(robocode + " is not a Robocode folder: it has no robots folder");
        }
        return robots;
    }
}
