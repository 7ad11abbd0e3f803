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

/** How the launcher finds its files, and when it builds a checkout. A script stands in for Maven, and notes what each build found. */
class LauncherIT {
    private static final String MAVEN = """
        #!/bin/sh
        if [ -e kernel/target/classes/Old.class ]; then echo incremental; else echo clean; fi >> builds
        mkdir -p kernel/target/classes; touch kernel/target/classes/Old.class
        [ -z "$KILL" ] || kill -9 $$
        sleep "${SECONDS_TAKEN:-0}"
        [ -e lab/target/hardpoint ] || ln -s "$INSTALL" lab/target/hardpoint
        """;

    /** As on macOS before 12.3. */
    private static final String OLD_READLINK = """
        #!/bin/sh
        case $1 in -*) echo "readlink: illegal option" >&2; exit 1 ;; esac
        command -p readlink "$1"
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
        program("bin/mvn", MAVEN);
        program("bin/readlink", OLD_READLINK);
    }

    private void program(String name, String script) {
        assertThat(folder.resolve(cli.write(name, script)).toFile().setExecutable(true))
                .isTrue();
    }

    private Cli.Result shell(String script) throws Exception {
        ProcessBuilder shell = cli.in(List.of("sh", "-e", "-c", script));
        shell.environment().merge("PATH", folder + "/bin", (path, bin) -> bin + File.pathSeparator + path);
        shell.environment().put("INSTALL", Cli.HOME.toString());
        return cli.run(shell);
    }

    private List<String> buildsAfter(String script) throws Exception {
        assertThat(shell(script.replace("launch", "sh ./hardpoint --version"))
                        .succeeded()
                        .out())
                .startsWith("hardpoint ");
        return Files.readAllLines(folder.resolve("builds"));
    }

    @Test
    void itFindsItsInstallThroughAChainOfLinks() throws Exception {
        String script = """
            mkdir -p 'a b/deep' links; ln -s "$INSTALL/hardpoint" 'a b/second'
            ln -s ../second 'a b/deep/first'; ln -s '../a b/deep' links/folder
            links/folder/first --version
            """;

        assertThat(shell(script).succeeded().out()).startsWith("hardpoint ");
    }

    @Test
    void anOldJavaIsRecognisedThroughALink() throws Exception {
        program("old/bin/java", "#!/bin/sh\n");
        cli.write("old/release", "JAVA_VERSION=\"11.0.2\"\n");

        assertThat(shell("ln -s ../old/bin/java bin/java; JAVA_HOME= hardpoint --version")
                        .refusal())
                .contains("java is older than Java 17");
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
