package hardpoint.lab.replay;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.plan.Wiring;
import java.util.Map;

/**
 * Loads a loadout's plugins to run outside the engine. Each battle starts with clean static fields, as it does in the
 * engine. Only packages with static state are loaded again for that, so the rest keep their compiled code.
 */
public final class PluginLoader {
    private final Map<String, byte[]> reloaded;
    private final ClassLoader kept;
    private final LineupChecks lineupChecks;

    public PluginLoader(Loadout loadout) {
        this(loadout, PluginClasses.of(loadout));
    }

    PluginLoader(Loadout loadout, PluginClasses classes) {
        reloaded = classes.reloaded();
        kept = new OwnClassesFirst(classes.kept(), Wiring.class.getClassLoader());
        lineupChecks = new LineupChecks(loadout);
    }

    /** Makes the parts of one battle. */
    public Wiring newBattle() {
        try {
            return lineupChecks.around(new OwnClassesFirst(reloaded, kept)
                    .loadClass(GeneratedWiring.CLASS_NAME)
                    .asSubclass(Wiring.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("the generated wiring has no usable constructor", impossible);
        }
    }

    /** A plugin's copy of a library wins over the lab's own. */
    private static final class OwnClassesFirst extends ClassLoader {
        private final Map<String, byte[]> files;

        OwnClassesFirst(Map<String, byte[]> files, ClassLoader parent) {
            super(parent);
            this.files = files;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] file = files.get(name.replace('.', '/'));
            if (file == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
    }
}
