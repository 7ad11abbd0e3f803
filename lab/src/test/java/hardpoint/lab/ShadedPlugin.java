package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.catalog.Catalog;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** Compiles a gun, and packs it with libraries from the class path of the tests. */
record ShadedPlugin(Path folder) {
    private Path classes() {
        return folder.resolve("classes");
    }

    /** @param libraryClasses one class of each library to include, by internal name */
    Catalog fromJava(String packageName, String gun, String... libraryClasses) throws IOException {
        List<Path> libraries = jarsOf(libraryClasses);
        String type = gun.replaceFirst("(?s).*?public class (\\w+).*", "$1");
        Path source = Files.writeString(
                folder.resolve(type + ".java"), Fixtures.PLUGIN_IMPORTS.replace("fixture", packageName) + gun);
        String[] arguments = {
            "-g",
            "--release",
            "17",
            "-processor",
            "org.pf4j.processor.ExtensionAnnotationProcessor",
            "-cp",
            classPath(libraries),
            "-d",
            classes().toString(),
            source.toString()
        };
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
        return shade(libraries);
    }

    Catalog fromKotlin(String extension, String gun) throws IOException {
        List<Path> libraries = jarsOf("kotlin/collections/ArrayDeque");
        Path source = Files.writeString(folder.resolve("Gun.kt"), gun);
        String[] arguments = {
            "-no-stdlib",
            "-jvm-target",
            "17",
            "-cp",
            classPath(libraries),
            "-d",
            classes().toString(),
            source.toString()
        };
        assertThat(new K2JVMCompiler().exec(System.err, arguments)).isEqualTo(ExitCode.OK);
        Files.writeString(classes().resolve("META-INF/extensions.idx"), extension);
        return shade(libraries);
    }

    private static List<Path> jarsOf(String... classes) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String name : classes) {
            JarURLConnection found = (JarURLConnection)
                    ShadedPlugin.class.getResource("/" + name + ".class").openConnection();
            jars.add(Path.of(URI.create(found.getJarFileURL().toString())));
        }
        return jars;
    }

    private static String classPath(List<Path> libraries) throws IOException {
        List<Path> jars = new ArrayList<>(libraries);
        try (var shipped = Files.list(Cli.HOME.resolve("lib"))) {
            shipped.filter(jar -> jar.getFileName().toString().matches("(hardpoint-kernel|pf4j|slf4j|jakarta|jspec).*"))
                    .forEach(jars::add);
        }
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** One plugin JAR of the compiled classes and the libraries' classes, as the shade plugin would make it. */
    private Catalog shade(List<Path> libraries) throws IOException {
        Path jar = folder.resolve("library.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar));
                var compiled = Files.walk(classes())) {
            out.setLevel(0);
            out.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            out.write("Plugin-Id: library\nPlugin-Version: 1.0.0\nHardpoint-Api: 1\n".getBytes(StandardCharsets.UTF_8));
            for (Path file : compiled.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new ZipEntry(classes().relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, out);
            }
            for (Path library : libraries) {
                copyClasses(library, out);
            }
        }
        return PluginRobots.catalog(jar);
    }

    private static void copyClasses(Path library, ZipOutputStream out) throws IOException {
        try (ZipFile zip = new ZipFile(library.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class") && !entry.getName().endsWith("module-info.class")) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    try (InputStream in = zip.getInputStream(entry)) {
                        in.transferTo(out);
                    }
                }
            }
        }
    }
}
