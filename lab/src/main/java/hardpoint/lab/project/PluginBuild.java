package hardpoint.lab.project;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.javac.Jars;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.pf4j.processor.ExtensionAnnotationProcessor;
import org.slf4j.LoggerFactory;

/**
 * Builds a project's plugin JAR if anything that goes into it has changed. A JAR is named after a digest of all its
 * inputs and never rewritten, so commands can run side by side, and a long one keeps its JAR while the author edits.
 */
public final class PluginBuild {
    private static final Duration KEEP_UNUSED = Duration.ofDays(7);

    private final Path project;
    private final InstallPaths home;
    private final List<Artifact> artifacts;
    /** Lists the JARs that Maven last built with. */
    private final Path libraries;

    private PluginBuild(Path project, InstallPaths home) {
        this.project = project;
        this.home = home;
        artifacts = Artifact.all(home);
        libraries = project.resolve("target/hardpoint/libraries.txt");
    }

    /** The up-to-date JAR if the place is a project, or the output of Maven in one; else the place itself. */
    public static Path upToDate(Path place, InstallPaths home) {
        return projectOf(place)
                .map(project -> new PluginBuild(project, home).jar())
                .orElse(place);
    }

    private static Optional<Path> projectOf(Path place) {
        Path absolute = place.toAbsolutePath().normalize();
        Path target = Files.isDirectory(absolute) ? absolute : absolute.resolveSibling("");
        Path above = target.resolveSibling("");
        if (isProject(place)) {
            return Optional.of(place);
        }
        return target.endsWith("target")
                        && isProject(above)
                        && (target.equals(absolute)
                                || UserFiles.stem(absolute).equals(Pom.in(above).get("artifactId")))
                ? Optional.of(above)
                : Optional.empty();
    }

    private static boolean isProject(Path folder) {
        return Pom.existsIn(folder)
                && (Files.isDirectory(folder.resolve("src"))
                        || Pom.in(folder).hasHardpointParent()
                        || !Pom.in(folder).namedInputs().isEmpty());
    }

    private Path jar() {
        ProjectRepository.fillIfUsed(project, home);
        Pom pom = Pom.in(project);
        String inputs = digestOfInputs(pom);
        Path jar = jarFor(pom, inputs);
        if (Files.exists(jar)) {
            jar.toFile().setLastModified(System.currentTimeMillis());
            return jar;
        }
        try (TempFolder temp = new TempFolder()) {
            Path built = temp.fresh();
            if (pom.needsMaven()) {
                buildWithMaven(built);
            } else {
                buildWithJavac(pom, temp.fresh(), built);
            }
            if (!digestOfInputs(Pom.in(project)).equals(inputs)) {
                throw new UserError(project + " changed while it was being compiled; run the command again");
            }
            jar = jarFor(pom, inputs);
            UserFiles.write(jar, out -> Files.copy(built, out));
        }
        deleteUnusedBeside(jar);
        return jar;
    }

    /** A library can change while the pom stays the same, and a range of versions can gain one. */
    private Path jarFor(Pom pom, String inputs) {
        StringBuilder all = new StringBuilder(inputs);
        if (pom.needsMaven() && Files.exists(libraries)) {
            UserFiles.readText(libraries)
                    .lines()
                    .map(Path::of)
                    .filter(Files::exists)
                    .forEach(library -> all.append(Digest.ofFile(library))
                            .append(UserFiles.list(library.resolveSibling(".."), "").stream()
                                    .filter(Files::isDirectory)
                                    .count()));
        }
        return libraries.resolveSibling(
                UserFiles.safeName(pom.get("artifactId")) + "-" + Digest.ofText(all.toString()) + ".jar");
    }

    /** By content, since times of change miss deletions, renames and checkouts. */
    private String digestOfInputs(Pom pom) {
        List<String> inputs = new ArrayList<>(List.of(Runtime.version().toString()));
        artifacts.forEach(artifact -> inputs.add(artifact.version()));
        Stream.concat(Stream.of(Pom.FILE, ".mvn", "src/main").map(project::resolve), pom.namedInputs().stream())
                .forEach(place -> {
                    inputs.add("");
                    SourceTree.files(place).forEach((name, file) -> inputs.add(name + " " + Digest.ofFile(file)));
                });
        return Digest.ofText(String.join("\n", inputs));
    }

    private void buildWithJavac(Pom pom, Path classes, Path jar) {
        for (Path file : SourceTree.files(project.resolve("src/main")).values()) {
            if (file.toString().endsWith(".kt")) {
                throw new UserError(file + " is Kotlin, but " + project.resolve(Pom.FILE)
                        + " has no kotlin-maven-plugin to compile it");
            }
        }
        List<Path> sources = SourceTree.files(project.resolve("src/main/java").normalize()).values().stream()
                .filter(Javac::isSource)
                .toList();
        Collection<String> errors = new Javac(
                        17, Artifact.classPath(artifacts), List.of(new ExtensionAnnotationProcessor()))
                .compile(sources, classes)
                .values();
        if (!errors.isEmpty()) {
            throw new UserError(Javac.failure(project.toAbsolutePath().normalize(), errors));
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Plugin-Id", pom.get("artifactId"));
        manifest.getMainAttributes().putValue("Plugin-Version", pom.get("version"));
        manifest.getMainAttributes().putValue("Plugin-Dependencies", ProjectRepository.PLUGIN_DEPENDENCIES);
        manifest.getMainAttributes().putValue("Hardpoint-Api", Catalog.API_VERSION);
        UserFiles.write(classes.resolve(JarFile.MANIFEST_NAME), manifest::write);
        Map<String, byte[]> files = SourceTree.contents(project.resolve("src/main/resources"));
        files.putAll(SourceTree.contents(classes));
        Jars.write(jar, files);
    }

    private void buildWithMaven(Path jar) {
        LoggerFactory.getLogger(PluginBuild.class)
                .info("Building {} with Maven", project.toAbsolutePath().normalize());
        Path target = project.resolve("target");
        new Maven(project, home).build(result -> {
            if (!result.succeeded()) {
                throw new UserError(project.toAbsolutePath().normalize() + " does not build:\n" + result.output());
            }
            UserFiles.writeText(libraries, String.join("\n", result.libraries()));
            try {
                ExtensionIndex.complete(Files.copy(newestPluginIn(target), jar), target.resolve("classes"));
                return jar;
            } catch (IOException problem) {
                throw UserError.cannot("read the JAR in", target, problem);
            }
        });
    }

    /** Others may be left from before the pom's name or version changed. */
    private static Path newestPluginIn(Path target) {
        return UserFiles.list(target, ".jar").stream()
                .filter(jar -> !UserFiles.stem(jar).matches("original-.*|.*-(sources|javadoc|tests)"))
                .max(Comparator.comparingLong(jar -> jar.toFile().lastModified()))
                .orElseThrow(() -> new UserError("Maven wrote no JAR in " + target));
    }

    private static void deleteUnusedBeside(Path jar) {
        long oldest = System.currentTimeMillis() - KEEP_UNUSED.toMillis();
        UserFiles.list(jar.resolveSibling(""), ".jar").stream()
                .map(Path::toFile)
                .filter(file -> file.lastModified() < oldest)
                .forEach(File::delete);
    }
}
