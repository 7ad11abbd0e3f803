package hardpoint.lab.project;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.UUID;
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

    private PluginBuild(Path project, InstallPaths home) {
        this.project = project;
        this.home = home;
        artifacts = Artifact.all(home);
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
                                || UserFiles.stem(absolute).equals(Pom.in(above).artifactId()))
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
        Path jar = project.resolve("target/hardpoint")
                .resolve(UserFiles.safeName(pom.artifactId()) + "-" + (pom.usesSnapshots() ? UUID.randomUUID() : inputs)
                        + ".jar");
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
            UserFiles.write(jar, out -> Files.copy(built, out));
        }
        deleteUnusedBeside(jar);
        return jar;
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
        Optional<Path> kotlin = SourceTree.files(project.resolve("src/main")).values().stream()
                .filter(file -> file.toString().endsWith(".kt"))
                .findFirst();
        if (kotlin.isPresent()) {
            throw new UserError(kotlin.get() + " is Kotlin, but " + project.resolve(Pom.FILE)
                    + " has no kotlin-maven-plugin to compile it");
        }
        List<Path> sources =
                SourceTree.javaFiles(project.resolve("src/main/java").normalize());
        if (!sources.isEmpty()) {
            new Javac(Artifact.classPath(artifacts), List.of(), List.of(new ExtensionAnnotationProcessor()))
                    .compile(sources, classes, project.toAbsolutePath().normalize());
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        List.of(
                        Map.entry("Plugin-Id", pom.artifactId()),
                        Map.entry("Plugin-Version", pom.version()),
                        Map.entry("Plugin-Dependencies", ProjectRepository.PLUGIN_DEPENDENCIES),
                        Map.entry("Hardpoint-Api", Catalog.API_VERSION))
                .forEach(entry -> manifest.getMainAttributes().putValue(entry.getKey(), entry.getValue()));
        UserFiles.write(classes.resolve(JarFile.MANIFEST_NAME), manifest::write);
        SortedMap<String, Path> files = SourceTree.files(project.resolve("src/main/resources"));
        files.putAll(SourceTree.files(classes));
        Jars.write(jar, files);
    }

    private void buildWithMaven(Path jar) {
        LoggerFactory.getLogger(PluginBuild.class)
                .info("Building {} with Maven", project.toAbsolutePath().normalize());
        Path target = project.resolve("target");
        new Maven(project, home).run(List.of("-q", "-Dmaven.test.skip", "package"), result -> {
            if (!result.succeeded()) {
                throw new UserError(project.toAbsolutePath().normalize() + " does not build:\n" + result.output());
            }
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
