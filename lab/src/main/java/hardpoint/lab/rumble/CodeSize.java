package hardpoint.lab.rumble;

import hardpoint.assembly.UserFiles;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Runs the engine's own Codesize tool, which is in the engine's folder and not on the lab's class path. */
final class CodeSize {
    private CodeSize() {}

    /** In bytes; empty if the tool cannot read the JAR. */
    static OptionalInt of(Path jar, Path engine) throws IOException {
        List<URL> libraries = new ArrayList<>();
        for (Path library : UserFiles.list(engine, ".jar")) {
            libraries.add(library.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(libraries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object item = loader.loadClass("codesize.Codesize")
                    .getMethod("processZipFile", File.class)
                    .invoke(null, jar.toFile());
            return item == null
                    ? OptionalInt.empty()
                    : OptionalInt.of(
                            (Integer) item.getClass().getMethod("getCodeSize").invoke(item));
        } catch (ReflectiveOperationException unreadable) {
            return OptionalInt.empty();
        }
    }
}
