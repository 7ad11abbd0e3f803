package hardpoint.assembly.loadout;

import java.util.regex.Pattern;

/** Who a robot is, within the limits of the engine and of RoboRumble. */
public record RobotIdentity(String className, String version, String author, String description) {
    private static final int MAX_SEGMENT = 32;
    private static final int MAX_NAME = 128;
    private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w*\\.)+[A-Za-z_]\\w*");
    private static final Pattern VERSION = Pattern.compile("[A-Za-z0-9_.-]{1,64}");
    /** The engine's class loader does not look in a robot's JAR for these. */
    private static final Pattern RESERVED = Pattern.compile("(robocode|net\\.sf\\.robocode|javax?\\.|kotlin\\.).*");

    static RobotIdentity of(TomlNode root) {
        TomlNode version = root.required("version");
        if (!VERSION.matcher(version.text("version")).matches()) {
            throw version.error("a version is 1 to 64 letters, digits, dots, hyphens and underscores");
        }
        return new RobotIdentity(
                className(root.required("name")),
                version.text("version"),
                optional(root, "author"),
                optional(root, "description"));
    }

    private static String className(TomlNode node) {
        String name = node.text("name");
        if (name.length() > MAX_NAME || !NAME.matcher(name).matches() || !javax.lang.model.SourceVersion.isName(name)) {
            throw node.error("the robot name \"" + name + "\" must be a Java package and class of ASCII letters, digits"
                    + " and underscores, such as \"mine.Sniper\"");
        }
        if (RESERVED.matcher(name).matches()) {
            throw node.error("the engine reserves the package of the robot name \"" + name + "\"");
        }
        if (name.indexOf('.') > MAX_SEGMENT || name.length() - name.lastIndexOf('.') - 1 > MAX_SEGMENT) {
            throw node.error(
                    "the first part and the class of a robot name may have " + MAX_SEGMENT + " characters each");
        }
        return name;
    }

    private static String optional(TomlNode root, String key) {
        return root.get(key).map(node -> node.text(key)).orElse("");
    }

    /** As the engine names it. */
    public String fullName() {
        return className + " " + version;
    }

    public String jarName() {
        return className + "_" + version + ".jar";
    }
}
