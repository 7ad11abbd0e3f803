package hardpoint.lab.robots;

import com.google.common.base.Suppliers;
import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Guest;
import hardpoint.lab.InstallPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the robot that a loadout hosts: by its path from the loadout's folder, or among the samples. */
public final class GuestFinder implements Guest.Finder {
    private final Supplier<RobotFinder> robots =
            Suppliers.memoize(() -> new RobotFinder(InstallPaths.locate().samples(), List.of()));

    @Override
    public Guest find(String typed, Path folder) {
        Path path = folder.resolve(typed).toAbsolutePath().normalize();
        String place = Files.exists(path) && !typed.isBlank() ? path.toString() : typed;
        Robot robot = Optional.of(place)
                .filter(found -> Files.exists(path) || !RobotFinder.isPath(found))
                .flatMap(robots.get()::find)
                .orElseThrow(
                        () -> new UserError("there is no robot at " + path + ", and no sample robot of that name"));
        if (!robot.members().isEmpty()) {
            throw new UserError("it is a team; name one of its robots");
        }
        return new Guest(robot.className(), robot.jar(), typed, place);
    }
}
