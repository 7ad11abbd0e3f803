package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.project.PluginBuild;
import hardpoint.lab.scaffold.PartKind;
import hardpoint.lab.scaffold.Scaffold;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginBuildIT {
    private static final InstallPaths HOME = InstallPaths.locate();
    private static final String GUN = "src/main/java/habitgun/HabitGun.java";

    private Path project;

    @BeforeEach
    void startAProject(@TempDir Path folder) {
        project = folder.resolve("a b");
        new Scaffold(project, HOME, Catalog.load(List.of(HOME.plugins()))).writeProjectFor(PartKind.GUN, "habit", "");
    }

    private Path jar() {
        return PluginBuild.upToDate(project, HOME);
    }

    private Catalog catalog() {
        return Catalog.load(List.of(HOME.plugins(), jar()));
    }

    private List<String> entries() throws IOException {
        try (ZipFile zip = new ZipFile(jar().toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    /** Keeps the time of the last change, as a quick edit on a coarse file system does. */
    private void edit(String name, String from, String to) throws IOException {
        Path file = project.resolve(name);
        FileTime changed = Files.getLastModifiedTime(file);
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
        Files.setLastModifiedTime(file, changed);
    }

    @Test
    void editsRenamesDeletionsAndResourcesAllReachTheJar() throws IOException {
        Path first = jar();
        edit(GUN, "old habits fade", "old habits FADE");
        assertThat(catalog().get("habit").summary()).contains("FADE");
        assertThat(first).as("a running command's JAR").exists();

        edit(GUN, "HabitGun", "RenamedGun");
        Files.move(project.resolve(GUN), project.resolve(GUN).resolveSibling("RenamedGun.java"));
        UserFiles.writeText(project.resolve("src/main/resources/table.txt"), "1");
        assertThat(entries())
                .contains("habitgun/RenamedGun.class", "table.txt")
                .doesNotContain("habitgun/HabitGun.class");

        Files.delete(project.resolve(GUN).resolveSibling("RenamedGun.java"));
        assertThat(catalog().find("habit")).isEmpty();
        assertThat(project.resolve("target/classes")).as("Maven's output").doesNotExist();
    }

    @Test
    void aCompileErrorStopsTheCommandThoughAnOlderJarExists() throws IOException {
        jar();
        edit(GUN, "peak(0)", "peek(0)");

        assertThatThrownBy(this::jar)
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("HabitGun.java:", "cannot find symbol", "peek");
    }

    @Test
    void twoBuildsAtOnceGiveTheSameJar() {
        List<Path> jars = Stream.of(1, 2).parallel().map(unused -> jar()).toList();

        assertThat(jars.get(0)).isEqualTo(jars.get(1));
        assertThat(catalog().find("habit")).isPresent();
    }

    private void installLibrary(Path jar, String offset) throws IOException {
        Fixtures.jar(
                jar,
                Fixtures.classes(
                        project.getParent(),
                        "public class Aim { public static final String NOTE = \"" + offset + "\"; }"));
    }

    @Test
    void mavenRunsAnotherProcessorAndSeesALibraryThatWasRebuilt() throws IOException {
        Path library = Files.createDirectories(project.resolveSibling("aim/1")).resolve("aim.jar");
        installLibrary(library, "first");
        edit("pom.xml", "<dependencies>", """
                <properties><aim>%s</aim></properties>
                <dependencies><dependency>
                  <groupId>info.picocli</groupId><artifactId>picocli-codegen</artifactId><version>4.7.7</version>
                  <scope>provided</scope>
                </dependency><dependency>
                  <groupId>aim</groupId><artifactId>aim</artifactId><version>1</version>
                  <scope>system</scope><systemPath>${aim}</systemPath>
                </dependency>""".formatted(library));
        edit(GUN, "@Extension", "@Extension @picocli.CommandLine.Command(name = fixture.Aim.NOTE)");
        assertThat(entries()).anyMatch(name -> name.endsWith("reflect-config.json"));
        Path index = project.resolve("target/classes/META-INF/extensions.idx");
        assertThat(index).content().contains("HabitGun");
        Files.delete(index);
        jar();
        assertThat(index).as("Maven's output, when nothing has changed").doesNotExist();

        installLibrary(library, "second");

        try (ZipFile zip = new ZipFile(jar().toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("habitgun/HabitGun.class")))
                    .asString(StandardCharsets.ISO_8859_1)
                    .contains("second");
        }
    }

    @Test
    void aPomWithoutOurParentIsBuiltThoughItsHardpointIsGoneAndLeavesNothingStale() throws IOException {
        Files.write(
                project.resolve("pom.xml"),
                Resources.toByteArray(Resources.getResource("released-0.1.0/habit-pom.xml")));
        edit("pom.xml", "<properties>", "<properties><maven.compiler.proc>none</maven.compiler.proc>");
        UserFiles.writeText(project.resolve("target/habit.jar"), "stale");
        UserFiles.writeText(project.resolve("target/classes/deleted.txt"), "stale");

        assertThat(catalog().find("habit"))
                .as("with no processor, as in Kotlin")
                .isPresent();
        assertThat(entries()).doesNotContain("deleted.txt");
        assertThat(Stream.of("target", "target/habit.jar"))
                .allSatisfy(place -> assertThat(PluginBuild.upToDate(project.resolve(place), HOME))
                        .isEqualTo(jar()));
    }
}
