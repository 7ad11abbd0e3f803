package hardpoint.tankroyale;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.RobotIdentity;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.LoggerFactory;

/** Writes the folder from which Tank Royale starts a loadout: its robot's JAR, what that needs there, and the scripts. */
public final class BotFolder {
    /** The server refuses longer ones. */
    private static final int MAX_NAME = 30;

    private static final int MAX_VERSION = 20;
    private static final int MAX_DESCRIPTION = 250;
    /** Short pauses matter more than throughput. */
    private static final String JAVA_OPTIONS = "-XX:+UseSerialGC -Xmn16m";
    /** A class of each library that a bot needs. Parts may use Robocode's helpers. */
    private static final List<String> LIBRARIES = List.of(
            Bot.class.getName(),
            ObjectMapper.class.getName(),
            JsonParser.class.getName(),
            JsonProperty.class.getName(),
            "robocode.Rules");

    private BotFolder() {}

    /** Returns the bot's folder, which is named after its class. */
    public static Path write(Loadout loadout, Path parent) {
        RobotIdentity robot = loadout.identity();
        if (loadout.guest().isPresent() || !loadout.members().isEmpty()) {
            throw new UserError(
                    robot.fullName() + " is a team or hosts a robot, and only classic Robocode can run those");
        }
        if (!loadout.plan().opponents().isEmpty() || loadout.plan().keepsMemory()) {
            LoggerFactory.getLogger(BotFolder.class)
                    .warn(
                            "Enemies have no names in Tank Royale, so the opponents' tables and kept memory will not apply.");
        }
        String name = StringUtils.substringAfterLast(robot.className(), ".");
        Path folder = parent.resolve(name);
        Path script = folder.resolve(name + ".sh");
        if (Files.isDirectory(folder)
                && !UserFiles.list(folder, "").isEmpty()
                && !(Files.exists(script) && UserFiles.readText(script).contains(Bot.class.getName()))) {
            throw new UserError(folder + " holds something else than a bot that Hardpoint built; choose another --out");
        }
        Assembler.check(loadout);
        String main = Bot.class.getName() + " " + robot.className() + " " + name + ".json";
        UserFiles.writeText(script, """
            #!/bin/sh
            cd "$(dirname "$0")" || exit 1
            exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" %s -cp "%s:lib/*" %s
            """.formatted(JAVA_OPTIONS, robot.jarName(), main));
        UserFiles.writeText(
                folder.resolve(name + ".cmd"),
                "@cd /d \"%%~dp0\"\r\n@java %s -cp \"%s;lib/*\" %s\r\n".formatted(JAVA_OPTIONS, robot.jarName(), main));
        if (!script.toFile().setExecutable(true, false)) {
            throw new UserError("cannot make " + script + " executable");
        }
        UserFiles.writeText(folder.resolve(name + ".json"), entry(robot, name).toPrettyString() + "\n");
        Assembler.build(loadout, folder);
        for (String library : LIBRARIES) {
            Path jar = jarOf(library);
            UserFiles.write(folder.resolve("lib").resolve(jar.getFileName()), out -> Files.copy(jar, out));
        }
        return folder;
    }

    private static ObjectNode entry(RobotIdentity robot, String name) {
        ObjectNode entry = new ObjectMapper()
                .createObjectNode()
                .put("name", StringUtils.left(name, MAX_NAME))
                .put("version", StringUtils.left(robot.version(), MAX_VERSION))
                .put("description", StringUtils.left(robot.description(), MAX_DESCRIPTION))
                .put("platform", "JVM")
                .put("programmingLang", "Java 17");
        entry.putArray("authors").add(StringUtils.defaultIfBlank(robot.author(), "unknown"));
        return entry;
    }

    static Path jarOf(String className) {
        try {
            return Path.of(Class.forName(className)
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (ClassNotFoundException | URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
