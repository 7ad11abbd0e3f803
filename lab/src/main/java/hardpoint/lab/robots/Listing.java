package hardpoint.lab.robots;

import com.google.common.base.Splitter;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/**
 * A robot or team as it is found in the user's files, before it is copied and hashed.
 *
 * @param source a JAR or ZIP file, or the folder that holds the packages of loose class files
 * @param members the names that a team's file lists; empty for a single robot
 */
record Listing(String className, String version, Path source, List<String> members) {
    static final String CLASS = ".class";
    static final String PROPERTIES = ".properties";
    static final String TEAM = ".team";

    /** @param path within the source, with slashes and no ending */
    static Listing robot(String path, InputStream properties, Path source) throws IOException {
        String version = load(properties, path + PROPERTIES, source).getProperty("robot.version", "");
        return new Listing(path.replace('/', '.'), version.strip(), source, List.of());
    }

    static Listing team(String path, InputStream file, Path source) throws IOException {
        Properties team = load(file, path + TEAM, source);
        List<String> members =
                Splitter.on(',').trimResults().omitEmptyStrings().splitToList(team.getProperty("team.members", ""));
        if (members.isEmpty()) {
            throw new UserError(path + TEAM + " in " + source + " has no line team.members=ROBOT,ROBOT");
        }
        return new Listing(
                classOf(path).replace('/', '.'),
                team.getProperty("team.version", "").strip(),
                source,
                members);
    }

    private static Properties load(InputStream in, String file, Path source) throws IOException {
        try (in) {
            Properties properties = new Properties();
            properties.load(in);
            return properties;
        } catch (IllegalArgumentException malformed) {
            throw new UserError("cannot read " + file + " in " + source + ": " + malformed.getMessage(), malformed);
        }
    }

    /** A name without its version, and without the star by which Robocode marks loose class files. */
    static String classOf(String name) {
        return name.replaceFirst("[ *].*", "");
    }

    static String pathOf(String name) {
        return classOf(name).replace('.', '/');
    }

    String name() {
        return (className + " " + version).strip();
    }

    boolean isTeam() {
        return !members.isEmpty();
    }

    Listing in(Path otherSource) {
        return new Listing(className, version, otherSource, members);
    }
}
