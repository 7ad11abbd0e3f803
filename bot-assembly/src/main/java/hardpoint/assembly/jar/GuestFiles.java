package hardpoint.assembly.jar;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Guest;
import hardpoint.assembly.wiring.GeneratedHost;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** Adds a hosted robot's files to a JAR as they are. The engine's sandbox holds them as it would alone. */
final class GuestFiles {
    private static final String CLASS = ".class";
    private static final Pattern NOTICE = Pattern.compile("(?i)(.*/)?(LICEN[CS]E|NOTICE|COPYING)[\\w-]*(\\.(txt|md))?");

    private GuestFiles() {}

    /** @param entries of the JAR, by path */
    static void add(Guest guest, String robot, Map<String, byte[]> entries) throws IOException {
        String data = guest.className().replace('.', '/') + ".data/";
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(guest.jar().toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                String name = entry.getName();
                byte[] bytes = zip.getInputStream(entry).readAllBytes();
                if (name.startsWith(data)) {
                    files.put(robot.replace('.', '/') + ".data/" + name.substring(data.length()), bytes);
                } else if (name.endsWith(CLASS)) {
                    files.put(name, bytes);
                } else if (NOTICE.matcher(name).matches()) {
                    files.put("META-INF/licenses/hosted/" + name, bytes);
                }
            }
        }
        requirePlainRobot(guest, files);
        entries.put(robot.replace('.', '/') + CLASS, GeneratedHost.robot(robot, guest.className()));
        files.forEach((name, bytes) -> {
            if (!Arrays.equals(entries.computeIfAbsent(name, unused -> bytes), bytes)) {
                throw new UserError("cannot host " + guest.typed() + ": it has a " + name + ", and so has the loadout's"
                        + " robot. Give the loadout another name, or move that class");
            }
        });
    }

    private static void requirePlainRobot(Guest guest, Map<String, byte[]> files) {
        String type = guest.className().replace('.', '/');
        for (Set<String> seen = new HashSet<>(); files.containsKey(type + CLASS) && seen.add(type); ) {
            type = new ClassReader(files.get(type + CLASS)).getSuperName();
            if (type.startsWith("hardpoint/robot/")) {
                throw new UserError(
                        "cannot host " + guest.typed() + ", which Hardpoint built; extend its loadout instead");
            }
        }
        if (!type.matches("robocode/(Advanced|Team|RateControl|_Advanced|_AdvancedRadians|)Robot")) {
            throw new UserError("cannot host " + guest.typed() + ": it extends " + type.replace('/', '.')
                    + ", and only a Robot, an AdvancedRobot or one of their subclasses can be hosted");
        }
    }
}
