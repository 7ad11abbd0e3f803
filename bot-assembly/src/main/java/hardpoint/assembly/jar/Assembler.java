package hardpoint.assembly.jar;

import com.google.common.io.Closer;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Guest;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.RobotIdentity;
import hardpoint.assembly.wiring.GeneratedHost;
import hardpoint.assembly.wiring.GeneratedRobot;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.plan.Wiring;
import hardpoint.robot.HardpointRobot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.Type;
import org.pf4j.ExtensionPoint;
import org.slf4j.Logger;

/** Builds a loadout's robot JAR. The same loadout and plugins always give the same bytes. */
public final class Assembler {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    /** The oldest engine that Hardpoint's robots are tried on. */
    private static final String OLDEST_ENGINE = "1.9.3.9";

    private static final String NOTICE = """
            Built with Hardpoint (Apache License 2.0).
            Includes parts of PF4J, copyright the original authors (Apache License 2.0, as in licenses/hardpoint),
            and of SLF4J, copyright QOS.ch (MIT License, in licenses/slf4j).
            """;

    private Assembler() {}

    /** Writes {@code package.Class_version.jar} into a folder, and returns its path. */
    public static Path build(Loadout loadout, Path folder) {
        return build(loadout, HardpointRobot.class, folder);
    }

    /** The same, on another adapter. */
    public static Path build(Loadout loadout, Class<? extends HardpointRobot> adapter, Path folder) {
        RobotIdentity identity = loadout.identity();
        Path jar = folder.resolve(identity.jarName());
        try {
            SortedMap<String, byte[]> entries = link(loadout, adapter);
            for (Loadout robot : robotsOf(loadout)) {
                entries.put(path(robot) + ".properties", properties(robot));
            }
            if (!loadout.members().isEmpty()) {
                entries.put(path(loadout) + ".team", properties(loadout));
            }
            entries.put("META-INF/NOTICE", NOTICE.getBytes(StandardCharsets.UTF_8));
            UserFiles.write(jar, out -> zip(entries, out));
        } catch (IOException problem) {
            throw UserError.cannot("build", jar, problem);
        }
        return jar;
    }

    /** Refuses what {@link #build} would refuse, but writes nothing. */
    public static void check(Loadout loadout) {
        try {
            link(loadout, HardpointRobot.class);
        } catch (IOException problem) {
            throw UserError.cannot("build", Path.of(loadout.identity().jarName()), problem);
        }
    }

    private static SortedMap<String, byte[]> link(Loadout loadout, Class<? extends HardpointRobot> adapter)
            throws IOException {
        Optional<Guest> guest = loadout.guest();
        Map<String, byte[]> generated = new HashMap<>(guest.isPresent() ? GeneratedHost.supportingClasses() : Map.of());
        for (Loadout robot : robotsOf(loadout)) {
            String name =
                    guest.isPresent() ? GeneratedHost.ADAPTER : robot.identity().className();
            generated.put(name.replace('.', '/'), GeneratedRobot.bytes(name, adapter, robot.plan()));
        }
        List<ExtensionInfo> extensions = robotsOf(loadout).stream()
                .flatMap(robot -> robot.extensions().stream())
                .distinct()
                .toList();
        generated.put(GeneratedWiring.CLASS_NAME.replace('.', '/'), new GeneratedWiring(extensions).bytes());
        try (Closer closer = Closer.create()) {
            Set<String> parts = extensions.stream()
                    .map(extension -> Type.getInternalName(extension.type()))
                    .collect(Collectors.toSet());
            SortedMap<String, byte[]> entries =
                    new Linker(sources(loadout.catalog(), extensions, closer), generated, parts).link();
            if (guest.isPresent()) {
                GuestFiles.add(guest.get(), loadout.identity().className(), entries);
            }
            return entries;
        }
    }

    private static List<Loadout> robotsOf(Loadout loadout) {
        return loadout.members().isEmpty()
                ? List.of(loadout)
                : loadout.members().stream().distinct().toList();
    }

    private static String path(Loadout loadout) {
        return loadout.identity().className().replace('.', '/');
    }

    private static List<ClassSource> sources(Catalog catalog, List<ExtensionInfo> extensions, Closer closer)
            throws IOException {
        List<ClassSource> sources = new ArrayList<>();
        sources.add(closer.register(ClassSource.holding("hardpoint", Wiring.class)));
        sources.add(closer.register(ClassSource.holding("slf4j", Logger.class)));
        sources.add(closer.register(ClassSource.holding("pf4j", ExtensionPoint.class)));
        for (String plugin : catalog.pluginsFor(extensions)) {
            sources.add(closer.register(new ClassSource(plugin, catalog.jarOf(plugin), true)));
        }
        return sources;
    }

    /** Of a robot or a team. */
    private static byte[] properties(Loadout loadout) throws IOException {
        RobotIdentity identity = loadout.identity();
        Properties properties = new Properties();
        String kind = loadout.members().isEmpty() ? "robot" : "team";
        if (loadout.members().isEmpty()) {
            properties.setProperty("robot.classname", identity.className());
        } else {
            properties.setProperty(
                    "team.members",
                    loadout.members().stream()
                            .map(member -> member.identity().fullName())
                            .collect(Collectors.joining(",")));
        }
        properties.setProperty(kind + ".version", identity.version());
        properties.setProperty(kind + ".author.name", identity.author());
        properties.setProperty(kind + ".description", identity.description());
        properties.setProperty(kind + ".include.source", "false");
        properties.setProperty("robocode.version", OLDEST_ENGINE);
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        properties.store(stored, null);
        // Properties writes the date and an order of its own.
        return stored.toString(StandardCharsets.ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void zip(SortedMap<String, byte[]> entries, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
