package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TankRoyaleIT {
    @TempDir
    private Path folder;

    @Test
    void theBuiltFolderStartsFromAnywhereAndSaysThatNoServerAnswers() throws Exception {
        Cli cli = new Cli(folder);
        cli.write("my.toml", "extends = 'classic'\nname = 'mine.Rover'\nopponents.'sample.Fire'.guns = ['linear']");

        Cli.Result built = cli.run("build my.toml --host tank-royale --out bots".split(" "));
        ProcessBuilder start =
                cli.in(List.of(built.lastLine().resolve("Rover.sh").toString()));
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            start.environment().put("SERVER_URL", "ws://127.0.0.1:" + closed.getLocalPort());
        }

        assertThat(built.err()).contains("will not apply");
        assertThat(built.lastLine().resolve("Rover.json")).content().contains("\"name\" : \"Rover\"", "\"authors\"");
        assertThat(cli.run(start).refusal()).startsWith("no Tank Royale server answers at ws://127.0.0.1:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "build champion-team --host tank-royale|only classic Robocode",
                "build classic --host tank-royale --out taken|holds something else",
                "build classic --host tankroyale|--host must be",
                "battle classic dodger --host tank-royale|with --server",
                "battle classic dodger --host tank-royale --seed 1|--seed does not go with",
                "battle classic dodger --host tank-royale --server none.jar|cannot open the JAR",
                "battle classic sample.Fire --server none.jar|need --host tank-royale"
            })
    void aSlipIsRefusedWithItsCause(String command, String cause) throws Exception {
        Cli cli = new Cli(folder);
        cli.write("taken/Classic/Classic.java", "// somebody's own bot");

        assertThat(cli.run(command.split(" ")).refusal()).contains(cause);
    }
}
