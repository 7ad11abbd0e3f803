package hardpoint.assembly.catalog;

import hardpoint.assembly.UserError;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.pf4j.DefaultPluginManager;
import org.pf4j.JarPluginLoader;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginLoader;
import org.pf4j.PluginRuntimeException;

/** PF4J, made to stop at a plugin that it cannot load, where it would log the failure and carry on. */
final class StrictPluginManager extends DefaultPluginManager {
    static final String API_ATTRIBUTE = "Hardpoint-Api";

    void loadAll(List<Path> jars) {
        for (Path jar : new LinkedHashSet<>(jars)) {
            checkManifest(jar);
            try {
                loadPluginFromPath(jar);
            } catch (PluginRuntimeException problem) {
                throw new UserError("cannot load plugin " + jar + ": " + problem.getMessage(), problem);
            }
        }
        try {
            resolvePlugins();
        } catch (PluginRuntimeException problem) {
            throw new UserError(
                    "a plugin needs another that is missing or of the wrong version: " + problem.getMessage(), problem);
        }
        startPlugins();
    }

    private static void checkManifest(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            String api = manifest == null ? null : manifest.getMainAttributes().getValue(API_ATTRIBUTE);
            if (api == null) {
                throw new UserError(file + " is not a Hardpoint plugin: its manifest has no " + API_ATTRIBUTE);
            }
            if (!api.equals(Catalog.API_VERSION)) {
                throw new UserError(file + " was built for plugin API " + api + ", but this Hardpoint has API "
                        + Catalog.API_VERSION + "; rebuild it against this Hardpoint");
            }
            if (jar.getEntry("hardpoint/api/Part.class") != null) {
                throw new UserError(file + " bundles Hardpoint's own API; give that dependency the scope provided");
            }
        } catch (IOException problem) {
            throw UserError.cannot("open plugin", file, problem);
        }
    }

    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
        return new ManifestPluginDescriptorFinder();
    }

    @Override
    protected PluginLoader createPluginLoader() {
        return new JarPluginLoader(this) {
            @Override
            public ClassLoader loadPlugin(Path jar, PluginDescriptor descriptor) {
                PluginClassLoader loader = new PluginClassLoader(
                        pluginManager, descriptor, getClass().getClassLoader());
                try {
                    // In a jar: URL, "!/" would end the path at a folder whose name ends in "!".
                    loader.addURL(URI.create(jar.toUri().toString().replace("!", "%21"))
                            .toURL());
                } catch (IOException problem) {
                    throw UserError.cannot("open plugin", jar, problem);
                }
                return loader;
            }
        };
    }
}
