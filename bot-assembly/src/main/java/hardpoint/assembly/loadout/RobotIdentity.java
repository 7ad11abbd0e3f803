package hardpoint.assembly.loadout;

import hardpoint.assembly.ReservedNames;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** Who a robot is, within the limits of the engine and of RoboRumble. */
public record RobotIdentity(String className, String version, String author, String description) {
    private static final int MAX_SEGMENT = 32;
    private static final int MAX_NAME = 128;
    private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w*\\.)+[A-Za-z_]\\w*");
    private static final Pattern VERSION = Pattern.compile("[A-Za-z0-9_.-]{1,64}");

    static RobotIdentity of(TomlNode root) {
        TomlNode version = root.required("version");
        if (!VERSION.matcher(version.text("version")).matches()) {
            throw version.error("a version is 1 to 64 letters, digits, dots, hyphens and underscores");
        }
        requireListable(version, "version");
        return new RobotIdentity(
                className(root.required("name")),
                version.text("version"),
                optional(root, "author"),
                optional(root, "description"));
    }

    private static String className(TomlNode node) {
        String name = node.text("name");
        if (name.length() > MAX_NAME
                || !NAME.matcher(name).matches()
                || !SourceVersion.isName(name, SourceVersion.RELEASE_17)) {
            throw node.error("the robot name \"" + name + "\" must be a Java package and class of ASCII letters, digits"
                    + " and underscores, such as \"mine.Sniper\"");
        }
        ReservedNames.robotProblem(name).ifPresent(cause -> {
            throw node.error("the robot name \"" + name + "\" cannot be used: " + cause);
        });
        requireListable(node, "name");
        if (name.indexOf('.') > MAX_SEGMENT || name.length() - name.lastIndexOf('.') - 1 > MAX_SEGMENT) {
            throw node.error(
                    "the first part and the class of a robot name may have " + MAX_SEGMENT + " characters each");
        }
        return name;
    }

    /** The engine finds a robot's properties by replacing the first ".class" in a path that has the JAR's name. */
    private static void requireListable(TomlNode node, String key) {
        if (node.text(key).contains(".class")) {
            throw node.error("the " + key + " \"" + node.text(key) + "\" cannot be used: Robocode does not list a JAR"
                    + " that has \".class\" in its file name");
        }
    }

    private static String optional(TomlNode root, String key) {
        return root.get(key).map(node -> node.text(key)).orElse("");
    }

    /** The class of one of this team's robots. */
    String memberName(int number) {
        int dot = className.lastIndexOf('.') + 1;
        String ending = "Member" + (number == 1 ? "" : number);
        return StringUtils.left(className, Math.min(MAX_NAME, dot + MAX_SEGMENT) - ending.length()) + ending;
    }

    /** As the engine names it. */
    public String fullName() {
        return className + " " + version;
    }

    public String jarName() {
        return className + "_" + version + ".jar";
    }
}
