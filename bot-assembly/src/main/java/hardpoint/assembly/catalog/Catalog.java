package hardpoint.assembly.catalog;

import hardpoint.assembly.NameSuggestions;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.pf4j.PluginDependency;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;

/** Every extension in a set of plugin JARs, by id. */
public final class Catalog {
    /** Changes only when a plugin built for the last one would no longer work. */
    public static final String API_VERSION = "1";

    private static final String UNSHADED = "original-";

    private final StrictPluginManager manager = new StrictPluginManager();
    private final SortedMap<String, ExtensionInfo> extensions = new TreeMap<>();

    private Catalog() {}

    /** Each place is a plugin JAR, a folder of them, or a Maven project that has built one. */
    public static Catalog load(List<Path> places) {
        Catalog catalog = new Catalog();
        catalog.manager.loadAll(
                places.stream().flatMap(place -> jarsAt(place).stream()).toList());
        catalog.manager.getPlugins().forEach(catalog::index);
        return catalog;
    }

    private static List<Path> jarsAt(Path place) {
        Path absolute = place.toAbsolutePath().normalize();
        if (Files.isRegularFile(absolute)) {
            return List.of(absolute);
        }
        boolean project = Files.exists(absolute.resolve("pom.xml"));
        Path folder = project && Files.isDirectory(absolute.resolve("target")) ? absolute.resolve("target") : absolute;
        List<Path> jars = UserFiles.list(folder, ".jar").stream()
                .filter(jar -> !isUnshadedCopy(jar))
                .toList();
        if (jars.isEmpty()) {
            throw new UserError(
                    "there is no plugin JAR in " + place + (project ? "; run mvn package there first" : ""));
        }
        return jars;
    }

    /** The shade plugin leaves the JAR as it was before shading beside the real one. */
    private static boolean isUnshadedCopy(Path jar) {
        String name = String.valueOf(jar.getFileName());
        return name.startsWith(UNSHADED) && Files.exists(jar.resolveSibling(name.substring(UNSHADED.length())));
    }

    private void index(PluginWrapper plugin) {
        if (plugin.getPluginState() != PluginState.STARTED) {
            throw new UserError("plugin " + plugin.getPluginPath() + " did not start: " + plugin.getFailedException());
        }
        for (String className : new TreeSet<>(manager.getExtensionClassNames(plugin.getPluginId()))) {
            ExtensionInfo extension;
            try {
                extension = ExtensionInfo.of(plugin.getPluginClassLoader().loadClass(className), plugin.getPluginId());
            } catch (UnsupportedClassVersionError problem) {
                throw new UserError(
                        plugin.getPluginPath() + ": " + className + " is compiled for a Java newer than 17, which"
                                + " robots target; compile it with --release 17",
                        problem);
            } catch (ClassNotFoundException | LinkageError | TypeNotPresentException problem) {
                throw new UserError(plugin.getPluginPath() + ": cannot load " + className + ": " + problem, problem);
            } catch (IllegalArgumentException problem) {
                throw new UserError(plugin.getPluginPath() + ": " + className + ": " + problem.getMessage(), problem);
            }
            ExtensionInfo earlier = extensions.putIfAbsent(extension.id(), extension);
            if (earlier != null) {
                throw new UserError("two extensions have the id \"" + extension.id() + "\": "
                        + earlier.type().getName() + " in " + jarOf(earlier.plugin()) + " and " + className + " in "
                        + plugin.getPluginPath());
            }
        }
    }

    public Collection<ExtensionInfo> all() {
        return extensions.values();
    }

    public Optional<ExtensionInfo> find(String id) {
        return Optional.ofNullable(extensions.get(id));
    }

    public ExtensionInfo get(String id) {
        return find(id).orElseThrow(() ->
                new UserError("there is no plugin \"" + id + "\"" + NameSuggestions.hint(id, extensions.keySet())));
    }

    /** Whether a plugin JAR has this id. */
    public boolean hasPlugin(String plugin) {
        return manager.getPlugin(plugin) != null;
    }

    public Path jarOf(String plugin) {
        return manager.getPlugin(plugin).getPluginPath();
    }

    /** The plugins of these extensions, and all that they depend on. */
    public Set<String> pluginsFor(Collection<ExtensionInfo> used) {
        Set<String> plugins = new TreeSet<>();
        used.forEach(extension -> addWithDependencies(extension.plugin(), plugins));
        return plugins;
    }

    private void addWithDependencies(String id, Set<String> plugins) {
        PluginWrapper plugin = manager.getPlugin(id);
        if (plugin != null && plugins.add(id)) {
            for (PluginDependency dependency : plugin.getDescriptor().getDependencies()) {
                addWithDependencies(dependency.getPluginId(), plugins);
            }
        }
    }
}
