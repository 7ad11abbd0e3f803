package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Challenge;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.robots.RobotFinder;
import hardpoint.lab.store.Version;
import hardpoint.robot.HardpointRobot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where robots come from: loadouts, stored versions, files and folders. */
final class RobotOptions {
    @Mixin
    LoadoutOptions loadouts;

    @Mixin
    StoreOption storage;

    @Option(
            names = "--robots",
            paramLabel = "DIR",
            description = "A folder of robots: JARs, ZIPs or class files. The sample robots need none.")
    List<Path> folders = new ArrayList<>();

    private @Nullable RobotFinder finder;

    /** Whether an argument is a robot's name, and not a loadout, a stored version or a path. */
    boolean isName(String argument) {
        return !Version.isReference(argument) && !loadouts.isLoadout(argument) && !LoadoutOptions.isRobotPath(argument);
    }

    /** Builds a loadout in a challenge's form, or finds a robot. */
    Robot find(String argument, Optional<Challenge> form, TempFolder temp) {
        if (Version.isReference(argument)) {
            return storage.robots().get(argument, temp);
        }
        if (loadouts.isLoadout(argument)) {
            return Robot.build(loadouts.load(argument).in(form), HardpointRobot.class, temp);
        }
        return finder().find(argument)
                .orElseThrow(() ->
                        new UserError("cannot find the robot " + argument + whereToLook() + finder().hint(argument)));
    }

    /** Puts what {@link #find} returned into the store. */
    Version keep(String argument, Robot robot, Optional<Challenge> form) {
        return storage.robots().keep(argument, robot, loadouts, form);
    }

    /** Finds a league's robots. */
    Schedule schedule(League league, TempFolder temp) {
        return Schedule.of(
                league,
                name -> Version.isReference(name)
                                || (loadouts.isLoadout(name)
                                        && loadouts.files().find(name).isPresent())
                        ? Optional.of(find(name, Optional.empty(), temp))
                        : finder().find(name),
                finder()::hint,
                whereToLook());
    }

    private String whereToLook() {
        return folders.isEmpty()
                ? " among the sample robots; give your own folder of robots with --robots"
                : folders.stream().map(Path::toString).collect(Collectors.joining(" or ", " in ", ""));
    }

    private RobotFinder finder() {
        if (finder == null) {
            finder = new RobotFinder(InstallPaths.locate().samples(), folders);
        }
        return finder;
    }
}
