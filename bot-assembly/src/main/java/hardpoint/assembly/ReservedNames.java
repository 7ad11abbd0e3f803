package hardpoint.assembly;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The class names that Robocode cannot load from a robot's JAR, or cannot list as a robot. */
public final class ReservedNames {
    /** The package of the classes that the build generates. */
    public static final String GENERATED = "hardpoint.generated";

    private ReservedNames() {}

    /** Why no class of a robot can have this name. The engine compares the start of a name, not whole words. */
    public static Optional<String> classProblem(String name) {
        return startOf(name, "robocode", "net.sf.robocode", "java.", "javax.swing")
                .map(start ->
                        "Robocode never loads a class whose name starts with \"" + start + "\" from a robot's JAR");
    }

    /** Why a robot cannot have this name, which has a package. */
    public static Optional<String> robotProblem(String name) {
        String packageName = StringUtils.substringBeforeLast(name, ".");
        if (name.toLowerCase(Locale.ROOT).startsWith("robocode.")) {
            return Optional.of("Robocode ignores robots in the package \"robocode\", in upper or lower case");
        }
        if (packageName.equals(GENERATED)) {
            return Optional.of("Hardpoint uses the package " + GENERATED + " itself");
        }
        if (ModuleLayer.boot().modules().stream()
                .anyMatch(module -> module.getPackages().contains(packageName))) {
            return Optional.of("the package " + packageName + " belongs to the JDK");
        }
        return classProblem(name)
                .or(() -> startOf(name, "javax.", "kotlin.")
                        .map(start ->
                                "Robocode takes a class whose name starts with \"" + start + "\" for a library's"));
    }

    private static Optional<String> startOf(String name, String... starts) {
        return Stream.of(starts).filter(name::startsWith).findFirst();
    }
}
