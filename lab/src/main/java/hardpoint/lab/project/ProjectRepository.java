package hardpoint.lab.project;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.javac.Jars;
import hardpoint.lab.javac.SourceTree;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.apache.commons.lang3.StringUtils;

/**
 * A project's {@code .hardpoint} folder, which git ignores: the parent of its pom, and a Maven repository with the
 * running Hardpoint's JARs. It is all that ties a project to one install.
 */
public final class ProjectRepository {
    static final String PLUGIN_DEPENDENCIES = "hardpoint-toolkit, hardpoint-surfing";

    private static final String JAVADOC_ARGUMENTS = "-quiet -Xdoclint:none -notimestamp -encoding UTF-8"
            + " hardpoint.api hardpoint.toolkit hardpoint.testkit hardpoint.kernel.sim hardpoint.plugins.surfing";

    private final Path folder;
    private final List<Artifact> artifacts;

    public ProjectRepository(Path project, InstallPaths home) {
        folder = project.resolve(".hardpoint");
        artifacts = Artifact.all(home);
    }

    /** Does nothing for a folder whose pom does not use it. */
    public static void fillIfUsed(Path project, InstallPaths home) {
        if (Pom.existsIn(project) && Pom.in(project).hasHardpointParent()) {
            new ProjectRepository(project, home).fill();
        }
    }

    /** Each file is written whole or not at all, and the pom that names them last, so this needs no lock. */
    private void fill() {
        for (Artifact artifact : artifacts) {
            if (!Files.exists(file(artifact, ".pom"))) {
                UserFiles.write(file(artifact, ".jar"), out -> Files.copy(artifact.jar(), out));
                if (Files.isDirectory(artifact.sources())) {
                    Jars.write(file(artifact, "-sources.jar"), SourceTree.contents(artifact.sources()));
                }
                UserFiles.writeText(file(artifact, ".pom"), Templates.render("artifact.pom", artifact.coordinates()));
            }
        }
        Path parent = folder.resolve(Pom.FILE);
        String text = Templates.render(
                "parent.pom",
                Map.of(
                        "api",
                        Catalog.API_VERSION,
                        "plugins",
                        PLUGIN_DEPENDENCIES,
                        "artifacts",
                        artifacts.stream().map(Artifact::coordinates).toList()));
        if (!Files.exists(parent) || !UserFiles.readText(parent).equals(text)) {
            UserFiles.writeText(folder.resolve(".gitignore"), "*\n");
            UserFiles.writeText(parent, text);
        }
    }

    /** Writes the Javadoc of Hardpoint's own JARs as pages and as JARs for an IDE, and returns the first page. */
    public Path writeJavadoc() {
        List<Artifact> own = artifacts.stream()
                .filter(artifact -> Files.isDirectory(artifact.sources()))
                .toList();
        Path pages = folder.resolve("javadoc");
        List<String> arguments = new ArrayList<>(List.of(
                "-d", pages.toString(),
                "-sourcepath",
                        StringUtils.join(own.stream().map(Artifact::sources).toList(), File.pathSeparator),
                "-classpath",
                        StringUtils.join(
                                UserFiles.list(artifacts.get(0).jar().resolveSibling(""), ".jar"),
                                File.pathSeparator)));
        arguments.addAll(List.of(JAVADOC_ARGUMENTS.split(" ")));
        StringWriter messages = new StringWriter();
        int exit = ToolProvider.findFirst("javadoc")
                .orElseThrow(() -> new UserError("this Java has no javadoc tool; set JAVA_HOME to a JDK"))
                .run(new PrintWriter(messages), new PrintWriter(messages), arguments.toArray(String[]::new));
        if (exit != 0) {
            throw new UserError("javadoc failed:\n" + messages);
        }
        own.forEach(artifact -> Jars.write(file(artifact, "-javadoc.jar"), SourceTree.contents(pages)));
        return pages.resolve("index.html");
    }

    private Path file(Artifact artifact, String ending) {
        return folder.resolve("repository/hardpoint")
                .resolve(artifact.id())
                .resolve(artifact.version())
                .resolve(artifact.id() + "-" + artifact.version() + ending);
    }
}
