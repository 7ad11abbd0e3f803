package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandardOutputIT {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--version", "bench --help", "show classic"})
    void resultsThatCannotBeWrittenAreAnError(String command) throws Exception {
        Cli cli = new Cli(folder);

        assertThat(cli.run(cli.in(List.of("sh", "-c", "LC_ALL=C hardpoint " + command + " >/dev/full")))
                        .refusal())
                .isEqualTo("cannot write to standard output: No space left on device");
    }

    @Test
    void whatAPluginPrintsGoesToStandardError() throws Exception {
        Cli.Result result =
                showAPluginThatRuns("System.out.println(\"chatter\");").succeeded();

        assertThat(result.out()).contains("noisy").doesNotContain("chatter");
        assertThat(result.err()).contains("chatter");
    }

    @Test
    void aPluginsExitIsAFailureThatNamesIt() throws Exception {
        Cli.Result result = showAPluginThatRuns("System.exit(0);");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("called System.exit", "fixture.Noisy$Style");
    }

    /** Reading a loadout loads the enums of its settings, so their code runs in every command. */
    private Cli.Result showAPluginThatRuns(String statement) throws Exception {
        Cli cli = new Cli(folder);
        Fixtures.plugin(folder, "noisy", "1", """
            @Extension @Id("noisy") public class Noisy implements Gun {
                public enum Style { PLAIN; static { %s } }
                public record Settings(@Setting(byDefault = "plain", meaning = "Unused.") Style style) {}
                @Inject public Noisy(Settings settings) {}
                public double aim(Wave wave) { return 0; }
            }""".formatted(statement));
        return cli.run("show", cli.write("my.toml", "extends = 'classic'\nguns = ['noisy']"), "--plugins", "noisy.jar");
    }
}
