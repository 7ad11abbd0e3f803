package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewerJavaPluginIT {
    private static final int MAJOR_VERSION_BYTE = 7;
    private static final int MAJOR_VERSION_OFFSET = 44;

    /** A newer JDK can load the first, and none the second. */
    @ParameterizedTest
    @ValueSource(ints = {18, 80})
    void itIsRefusedWhetherOrNotThisJdkCanLoadIt(int java, @TempDir Path folder) throws Exception {
        String source = "@Extension @Id(\"new\") public class New implements Gun {"
                + " public double aim(Wave wave) { return 0; } }";
        try (FileSystem jar = FileSystems.newFileSystem(Fixtures.plugin(folder, "newer", "1", source))) {
            Path gun = jar.getPath("fixture/New.class");
            byte[] bytes = Files.readAllBytes(gun);
            bytes[MAJOR_VERSION_BYTE] = (byte) (java + MAJOR_VERSION_OFFSET);
            Files.write(gun, bytes);
        }
        Cli cli = new Cli(folder);
        String loadout = cli.write("my.toml", "extends = 'classic'\nguns = ['new']");

        assertThat(cli.run("build", loadout, "--plugins", "newer.jar").refusal())
                .contains("fixture.New", "is compiled for a Java newer than 17");
    }
}
