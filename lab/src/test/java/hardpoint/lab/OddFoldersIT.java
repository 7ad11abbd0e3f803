package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddFoldersIT {
    @TempDir
    private Path folder;

    /** The shell spells the dotted capital I, since this JVM's own locale may not be able to. */
    @ParameterizedTest
    @ValueSource(strings = {"\\304\\260 a=b+c %%20 #", "a:b!"})
    void battlesRunWithTheInstallTheTempFolderAndTheWorkingFolderSoNamed(String name) throws Exception {
        Cli cli = new Cli(folder);
        String script = """
            place=$PWD/$(printf "$1"); mkdir "$place"; cp -R "$0" "$place/install"; cd "$place"
            trap 'rm -r "$place"' EXIT
            LC_ALL=C TMPDIR=$place install/hardpoint battle classic sample.Target --rounds 1 --workers 1
            """;

        assertThat(cli.run(cli.in(List.of("sh", "-e", "-c", script, Cli.HOME.toString(), name)))
                        .succeeded()
                        .out())
                .containsPattern("sample.Target +1 +100.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"battle classic sample.Target", "report --store results.db"})
    void aMissingTempFolderIsNamed(String arguments) throws Exception {
        Cli cli = new Cli(folder);
        cli.write("results.db", "");
        ProcessBuilder command = cli.command(arguments.split(" "));
        command.environment().put("TMPDIR", folder.resolve("missing").toString());

        assertThat(cli.run(command).refusal()).contains("temp folder " + folder.resolve("missing"), "Set TMPDIR");
    }

    @Test
    void strayFilesDoNotReplaceShippedOnes() throws Exception {
        Cli cli = new Cli(folder);
        cli.write("classic", "not a loadout");
        cli.write("melee-samples.txt", "no.Such 1.0");

        assertThat(cli.run("battle", "classic", "--melee", "--rounds", "1")
                        .succeeded()
                        .out())
                .contains("sample.Walls");
    }
}
