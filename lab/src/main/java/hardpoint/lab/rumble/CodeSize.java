package hardpoint.lab.rumble;

import codesize.Codesize;
import hardpoint.lab.robots.Robot;
import java.util.Objects;
import java.util.OptionalInt;

/** The bytes of code in a robot's JAR, by the tool with which RoboRumble sorts robots into weight classes. */
public final class CodeSize {
    private static final int NANO = 250;
    private static final int MICRO = 750;
    private static final int MINI = 1500;

    private CodeSize() {}

    /** For a team, the sum over its JARs. Empty if the tool cannot read one. The tool has one buffer for all threads. */
    public static synchronized OptionalInt of(Robot robot) {
        try {
            return OptionalInt.of(robot.robots().stream()
                    .map(Robot::jar)
                    .distinct()
                    .mapToInt(jar -> Objects.requireNonNull(Codesize.processZipFile(jar.toFile()))
                            .getCodeSize())
                    .sum());
        } catch (RuntimeException unreadable) {
            return OptionalInt.empty();
        }
    }

    public static String describe(int bytes) {
        return bytes + " bytes, a "
                + (bytes < NANO ? "NanoBot" : bytes < MICRO ? "MicroBot" : bytes < MINI ? "MiniBot" : "MegaBot");
    }
}
