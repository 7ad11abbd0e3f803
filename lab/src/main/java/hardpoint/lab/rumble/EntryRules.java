package hardpoint.lab.rumble;

import hardpoint.assembly.ReservedNames;
import hardpoint.assembly.UserError;
import hardpoint.lab.robots.Robot;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What RoboRumble's client and the engine ask of a robot's JAR. */
public final class EntryRules {
    private static final int MAX_SEGMENT = 32;
    private static final int TEAM_SIZE = 5;
    private static final int DATA_QUOTA = 200_000;
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;
    /** The oldest that a client runs on. */
    private static final int CLIENT_JAVA = 8;

    /** A warning does not keep a robot out. */
    public enum Result {
        OK,
        WARNING,
        FAILED
    }

    public record Finding(String rule, Result result, String detail) {}

    private final Robot robot;
    private final String classPath;
    private final List<Finding> findings = new ArrayList<>();

    private EntryRules(Robot robot) {
        this.robot = robot;
        classPath = robot.className().replace('.', '/');
    }

    /** @param fileName what the JAR is called where the user has it */
    public static List<Finding> check(Robot robot, String fileName) {
        EntryRules rules = new EntryRules(robot);
        try (ZipFile zip = new ZipFile(robot.jar().toFile())) {
            rules.checkName();
            rules.checkVersion();
            rules.checkFileName(fileName);
            rules.checkProperties(zip);
            rules.checkJava(zip);
            rules.checkData(zip);
            if (robot.members().isEmpty()) {
                rules.checkCodeSize();
            } else {
                rules.checkTeamSize();
            }
        } catch (IOException problem) {
            throw UserError.cannot("read", Path.of(fileName), problem);
        }
        return List.copyOf(rules.findings);
    }

    private void add(String rule, Result result, String detail) {
        findings.add(new Finding(rule, result, detail));
    }

    private void checkName() {
        String name = robot.className();
        String reserved = ReservedNames.robotProblem(name).orElse("");
        if (!name.matches("\\w+(\\.\\w+)+")) {
            add("name", Result.FAILED, name + " needs a package, and only ASCII letters and digits");
        } else if (name.indexOf('.') > MAX_SEGMENT || name.length() - name.lastIndexOf('.') - 1 > MAX_SEGMENT) {
            add("name", Result.FAILED, "its first word and its class may have " + MAX_SEGMENT + " characters each");
        } else if (!reserved.isEmpty()) {
            add("name", Result.FAILED, reserved);
        } else if (name.contains("_")) {
            add("name", Result.WARNING, name + " has an underscore, which RoboWiki advises against");
        } else if (name.startsWith("hardpoint.") || name.startsWith("sample.")) {
            add("name", Result.WARNING, name + " is not in a package of your own");
        } else {
            add("name", Result.OK, name);
        }
    }

    private void checkVersion() {
        String version = robot.version();
        if (version.isEmpty()) {
            add("version", Result.FAILED, "write a line such as robot.version=1.0 in " + classPath + ".properties");
        } else if (version.contains("_")) {
            add(
                    "version",
                    Result.FAILED,
                    version + " has an underscore, where the client would cut the name in two; use a dot or a hyphen");
        } else if (!version.matches("[A-Za-z0-9.-]+")) {
            add(
                    "version",
                    Result.FAILED,
                    "it may have only letters, digits, dots and hyphens, not \"" + version + "\"");
        } else if (robot.name().replace(' ', '_').contains(".class")) {
            add("version", Result.FAILED, "Robocode does not list a JAR that has \".class\" in its file name");
        } else {
            add("version", Result.OK, version);
        }
    }

    private void checkFileName(String fileName) {
        String expected = robot.name().replace(' ', '_') + ".jar";
        boolean right = fileName.equals(expected);
        add("file name", right ? Result.OK : Result.FAILED, right ? fileName : "rename it to " + expected);
    }

    /** The client compares them with the participants line to the letter, trailing spaces included. */
    private void checkProperties(ZipFile zip) throws IOException {
        Properties properties = new Properties();
        String kind = robot.members().isEmpty() ? "robot" : "team";
        properties.load(zip.getInputStream(zip.getEntry(classPath + (kind.equals("team") ? ".team" : ".properties"))));
        String named = properties.getProperty("robot.classname", kind.equals("team") ? robot.className() : "") + " "
                + properties.getProperty(kind + ".version", "");
        String author = properties.getProperty(kind + ".author.name", "").strip();
        if (!named.equals(robot.className() + " " + robot.version())) {
            add(
                    "properties",
                    Result.FAILED,
                    "robot.classname and robot.version say \"" + named + "\", not \"" + robot.name() + "\"");
        } else if (author.isEmpty()) {
            add("properties", Result.WARNING, "they name no author");
        } else {
            add("properties", Result.OK, "by " + author);
        }
    }

    private void checkJava(ZipFile zip) throws IOException {
        int java = 1;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (entry.getName().matches("(?!META-INF/|.*module-info|.*/\\._).*\\.class")) {
                // The magic number and the minor version come first.
                long header = new DataInputStream(zip.getInputStream(entry)).readLong();
                java = Math.max(java, (short) header - CLASS_VERSION_OF_JAVA_0);
            }
        }
        if (java > CLIENT_JAVA) {
            add("Java", Result.WARNING, "it needs Java " + java + ", and a client on an older one cannot load it");
        } else {
            add("Java", Result.OK, "it runs on Java " + CLIENT_JAVA);
        }
    }

    private void checkData(ZipFile zip) {
        long bytes = zip.stream()
                .filter(entry -> entry.getName().startsWith(classPath + ".data/"))
                .mapToLong(ZipEntry::getSize)
                .sum();
        String used = bytes + " of " + DATA_QUOTA + " bytes";
        boolean fits = bytes <= DATA_QUOTA;
        add("data files", fits ? Result.OK : Result.WARNING, fits ? used : used + ", so it cannot save anything");
    }

    private void checkTeamSize() {
        int size = robot.members().size();
        add(
                "team size",
                size <= TEAM_SIZE ? Result.OK : Result.FAILED,
                size + " robots, of TeamRumble's " + TEAM_SIZE + " at most");
    }

    private void checkCodeSize() {
        CodeSize.of(robot)
                .ifPresentOrElse(
                        bytes -> add("code size", Result.OK, CodeSize.describe(bytes)),
                        () -> add("code size", Result.WARNING, "Codesize cannot read it, so a client may refuse it"));
    }
}
