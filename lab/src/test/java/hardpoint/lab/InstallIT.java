package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.cli.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallIT {
    @TempDir
    private Path folder;

    @Test
    void theArchiveRunsFromAReadOnlyFolderWithSpacesAndAccentsUnderAnAsciiLocale() throws Exception {
        Cli cli = new Cli(folder);
        Path archive = UserFiles.list(Cli.HOME.getParent(), ".tar.gz").get(0);
        // The shell spells the accent, since this JVM's own locale may not be able to.
        String script = """
            place=$(printf 'my f\\303\\266lder'); mkdir "$place"; tar -xzf "$0" -C "$place"; chmod -R a-w "$place"
            trap 'chmod -R u+w "$place"; rm -r "$place"' EXIT
            LC_ALL=C "$place"/hardpoint-*/hardpoint battle champion sample.Target --rounds 1
            """;

        assertThat(cli.run(cli.in(List.of("sh", "-e", "-c", script, archive.toString())))
                        .succeeded()
                        .out())
                .contains("hardpoint.Champion 1.0 against sample.Target");
    }

    @Test
    void installPutsTheRobotInARobocodeFolderAndNowhereElse() throws Exception {
        Cli cli = new Cli(folder);
        Files.createDirectories(folder.resolve("robocode/robots"));

        assertThat(cli.run("build", "classic", "--install", "robocode").lastLine())
                .endsWith(Path.of("robocode/robots/hardpoint.Classic_1.0.jar"));
        assertThat(cli.run("build", "classic", "--install", "robocod").refusal())
                .contains("is not a Robocode folder");
    }

    @Test
    void everyCommandHasAnExampleAndCompletes() throws Exception {
        Cli cli = new Cli(folder);
        String script =
                "source <(hardpoint completion); COMP_WORDS=(hardpoint bench --sh); COMP_CWORD=2; COMP_LINE='hardpoint bench --sh'; _complete_hardpoint 2>/dev/null; echo ${COMPREPLY[@]}";

        assertThat(Main.commandLine().getSubcommands())
                .isNotEmpty()
                .allSatisfy((name, command) ->
                        assertThat(command.getUsageMessage()).contains("Example: ", "hardpoint " + name));
        assertThat(cli.run(cli.in(List.of("bash", "-c", script))).succeeded().out())
                .isEqualToIgnoringNewLines("--shard");
    }

    @Test
    void aPluginThatLoopsOrEatsMemoryIsNamedAndTheRunGoesOn() throws Exception {
        Cli cli = new Cli(folder);
        Fixtures.plugin(
                folder,
                "greedy",
                "1",
                "@Extension @Id(\"looper\") public class Looper implements Gun { public double aim(Wave wave) { while (wave.fireTime() > 125) { Thread.onSpinWait(); } return 0; } }",
                """
            @Extension @Id("hog") public class Hog implements Gun {
                final List<long[]> hoard = new ArrayList<>();
                public double aim(Wave wave) { while (wave.fireTime() > 125) { hoard.add(new long[20_000_000]); } return 0; }
            }""");
        String loadout = cli.write(
                "my.toml",
                "extends = 'classic'\npower = 'fixed'\nsettings.fixed.power = 0.1\nopponents.'sample.Target'.guns = ['looper']\nopponents.'sample.SittingDuck'.guns = ['hog', 'head-on']");

        Cli.Result result = cli.run(
                "battle",
                loadout,
                "sample.Target",
                "sample.SittingDuck",
                "--plugins",
                "greedy.jar",
                "--rounds",
                "1",
                "--patience",
                "8");

        assertThat(result.exit()).as(result.out() + result.err()).isEqualTo(3);
        assertThat(result.err()).contains("against sample.Target: hung", "fixture.Looper.aim");
        assertThat(result.err()).contains("hog failed", "OutOfMemoryError");
    }
}
