package hardpoint.worker;

import hardpoint.worker.warm.WarmLoaders;
import java.net.URLClassLoader;

/** The thread that sets battles up. The engine's patched code finds the warm loaders through it, and robots cannot. */
public final class EngineThread extends Thread {
    private final WarmLoaders loaders;

    EngineThread(WarmLoaders loaders, Runnable task) {
        super(task, "engine");
        this.loaders = loaders;
    }

    /** Only {@link WarmLoaderPatches} links to this. */
    public static Object loaderFor(Object fresh) throws ReflectiveOperationException {
        return ((EngineThread) currentThread()).loaders.swap((URLClassLoader) fresh);
    }
}
