package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the launcher builds a checkout. A script stands in for Maven, and notes what each build found. */
class LauncherIT {
    private static final String MAVEN = """
        #!/bin/sh
        if [ -e kernel/target/classes/Old.class ]; then echo incremental; else echo clean; fi >> builds
        mkdir -p kernel/target/classes; touch kernel/target/classes/Old.class
        [ -z "$KILL" ] || kill -9 $$
        sleep "${SECONDS_TAKEN:-0}"
        [ -e lab/target/hardpoint ] || ln -s "$INSTALL" lab/target/hardpoint
        """;

    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void makeCheckout() throws IOException {
        cli = new Cli(folder);
        Files.copy(Cli.HOME.resolve("hardpoint"), folder.resolve("hardpoint"));
        cli.write("pom.xml", "");
        List.of("kernel", "testkit", "plugins", "bot-assembly", "worker", "lab")
                .forEach(module -> cli.write(module + "/pom.xml", ""));
        assertThat(folder.resolve(cli.write("bin/mvn", MAVEN)).toFile().setExecutable(true))
                .isTrue();
    }

    private List<String> buildsAfter(String script) throws Exception {
        ProcessBuilder shell = cli.in(List.of("sh", "-e", "-c", script.replace("launch", "sh ./hardpoint --version")));
        shell.environment().merge("PATH", folder + "/bin", (path, bin) -> bin + File.pathSeparator + path);
        shell.environment().put("INSTALL", Cli.HOME.toString());
        assertThat(cli.run(shell).succeeded().out()).startsWith("hardpoint ");
        return Files.readAllLines(folder.resolve("builds"));
    }

    @Test
    void twoFirstLaunchesBuildOnce() throws Exception {
        assertThat(buildsAfter("export SECONDS_TAKEN=1; launch & launch; wait $!"))
                .containsExactly("clean");
    }

    @Test
    void aKilledBuildIsDoneAgainFromNothing() throws Exception {
        assertThat(buildsAfter("KILL=yes launch && exit 1; launch; launch")).containsExactly("clean", "clean");
    }

    @Test
    void anEditBuildsIncrementallyAndARemovedSourceFromNothing() throws Exception {
        assertThat(buildsAfter("launch; touch -t 200001010000 lab/target/*-built; launch; rm worker/pom.xml; launch"))
                .containsExactly("clean", "incremental", "clean");
    }
}
