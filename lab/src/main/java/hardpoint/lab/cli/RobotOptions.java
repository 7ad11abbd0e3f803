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
    static final String ROBOT_HELP =
            "A loadout (default: the project's), a stored version such as @3, or a robot's source, classes or JAR.";

    @Mixin
    LoadoutOptions loadouts;

    @Mixin
    StoreOption storage;

    @Option(
            names = "--robots",
            paramLabel = "DIR",
            description = "A folder of robots, as JARs, classes or source. The sample robots need none.")
    List<Path> folders = new ArrayList<>();

    private @Nullable RobotFinder finder;

    /** Whether an argument is a robot's name, and not a loadout, a stored version or a path. */
    boolean isName(String argument) {
        return !Version.isReference(argument) && !loadouts.isLoadout(argument) && !RobotFinder.isPath(argument);
    }

    /** Builds a loadout in a challenge's form, or finds a robot. A league may then name it. */
    Robot find(String argument, Optional<Challenge> form, TempFolder temp) {
        Robot robot = (Version.isReference(argument) || loadouts.isLoadout(argument)
                        ? Optional.of(storedOrBuilt(argument, form, temp))
                        : finder().find(argument))
                .orElseThrow(() -> new UserError(
                        RobotFinder.isFileName(argument) && folders.isEmpty()
                                ? "there is no file " + argument
                                : "cannot find the robot " + argument + whereToLook() + finder().hint(argument)));
        finder().addChallenger(robot);
        return robot;
    }

    private Robot storedOrBuilt(String argument, Optional<Challenge> form, TempFolder temp) {
        return Version.isReference(argument)
                ? storage.robots().get(argument, temp)
                : Robot.build(loadouts.load(argument).in(form), HardpointRobot.class, temp);
    }

    /** For a command that needs one JAR. */
    Robot findSingle(String argument, Optional<Challenge> form, TempFolder temp) {
        if (form.isPresent() && !loadouts.isLoadout(argument)) {
            throw new UserError(argument + " is no loadout, so it cannot be built in a --challenge form");
        }
        Robot robot = find(argument, form, temp);
        if (!robot.isOneJar()) {
            throw new UserError(robot.name() + " is a team that is not in one JAR, and this command needs one");
        }
        return robot;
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
                        ? Optional.of(storedOrBuilt(name, Optional.empty(), temp))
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
