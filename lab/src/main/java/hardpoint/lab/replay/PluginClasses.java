package hardpoint.lab.replay;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The class files of a loadout's plugins and of its generated wiring, which the build has accepted, by their names with
 * slashes.
 *
 * @param reloaded those that each battle must load again, to start with clean static fields
 */
record PluginClasses(Map<String, byte[]> kept, Map<String, byte[]> reloaded) {
    static PluginClasses of(Loadout loadout) {
        RobotClasses classes = RobotClasses.of(loadout);
        Set<String> packages = classes.packagesToReload();
        PluginClasses split = new PluginClasses(new HashMap<>(), new HashMap<>());
        classes.plugins()
                .forEach((name, file) -> (packages.contains(RobotClasses.packageOf(name)) ? split.reloaded : split.kept)
                        .put(name, file));
        return split;
    }

    /** Settings are data, so the same parts from the same JARs need checking only once. */
    static PluginClasses of(Loadout loadout, ReplayCache cache) {
        String key = keyOf(loadout);
        return cache.read(key).map(PluginClasses::read).orElseGet(() -> {
            PluginClasses classes = of(loadout);
            // A JAR may have been rebuilt meanwhile.
            if (key.equals(keyOf(loadout))) {
                cache.write(key, List.of(classes.toBytes()));
            }
            return classes;
        });
    }

    private static String keyOf(Loadout loadout) {
        Catalog catalog = loadout.catalog();
        List<ExtensionInfo> extensions = loadout.extensions();
        StringJoiner inputs = new StringJoiner("\n").add(loadout.identity().className());
        for (ExtensionInfo extension : extensions) {
            inputs.add(extension.id());
        }
        for (String plugin : catalog.pluginsFor(extensions)) {
            inputs.add(ReplayCache.checksum(catalog.jarOf(plugin)));
        }
        return "classes-" + ReplayCache.checksum(inputs.toString());
    }

    private ByteBuffer toBytes() {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        for (Map<String, byte[]> files : List.of(kept, reloaded)) {
            out.writeInt(files.size());
            files.forEach((name, file) -> {
                out.writeUTF(name);
                out.writeInt(file.length);
                out.write(file);
            });
        }
        return ByteBuffer.wrap(out.toByteArray());
    }

    private static PluginClasses read(ByteBuffer bytes) {
        ByteArrayDataInput in = ByteStreams.newDataInput(bytes.array(), bytes.arrayOffset() + bytes.position());
        return new PluginClasses(readFiles(in), readFiles(in));
    }

    private static Map<String, byte[]> readFiles(ByteArrayDataInput in) {
        Map<String, byte[]> files = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readUTF();
            byte[] file = new byte[in.readInt()];
            in.readFully(file);
            files.put(name, file);
        }
        return files;
    }
}
