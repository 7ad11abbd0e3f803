package hardpoint.lab.robots;

import hardpoint.lab.javac.SourceTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A robot or team as it is found in the user's files, before it is compiled, copied and hashed.
 *
 * @param file the archive that holds it, or else its own source, class or team file
 * @param members the names that a team's file lists; empty for a single robot
 */
record Listing(String className, String version, Path file, List<String> members, Holder holder) {
    static final String CLASS = ".class";
    static final String PROPERTIES = ".properties";
    static final String MEMBERS = "team.members";

    /** An archive or a folder. Its methods take a source of paths for temporary files. */
    interface Holder {
        /** A private JAR, so that a robot that is rebuilt during a run is not mixed up with the one that began it. */
        Path jarOf(Listing robot, Supplier<Path> fresh);

        /** As in Robocode, a class beside the team is the member, whatever version the team asks for. */
        Optional<Listing> member(String className, Supplier<Path> fresh);
    }

    /** @param name of the robot's properties file or of the team file, as it would be in a JAR */
    static Listing of(String name, byte[] bytes, Path file, Holder holder) {
        boolean team = isTeamFile(name);
        SettingsFile settings =
                new SettingsFile(SourceTree.text(bytes), isTeamFile(file) ? file.toString() : name + " of " + file);
        List<String> members = team ? settings.list(MEMBERS) : List.of();
        if (team && members.isEmpty()) {
            throw settings.error(MEMBERS, "is missing; write a line team.members=ROBOT,ROBOT");
        }
        String className = classOf(name.substring(0, name.lastIndexOf('.'))).replace('/', '.');
        return new Listing(
                className, settings.value(team ? "team.version" : "robot.version", ""), file, members, holder);
    }

    static boolean isTeamFile(Object file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".team");
    }

    static SettingsFile settings(Path file) {
        return new SettingsFile(
                SourceTree.text(SourceTree.bytes(file)),
                SourceTree.fromWorkingFolder(file).toString());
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

    boolean hasMember(Listing other) {
        return !other.isTeam() && members.stream().map(Listing::classOf).anyMatch(other.className::equals);
    }

    boolean isTeam() {
        return !members.isEmpty();
    }
}
