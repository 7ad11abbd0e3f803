package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardIT {
    @TempDir
    private Path folder;

    private Cli.Result shard(String robot, String part, String rounds, String store) throws Exception {
        Cli cli = new Cli(folder);
        return cli.run(
                        "bench",
                        robot,
                        "--league",
                        cli.write("l.txt", "sample.Fire\nsample.Crazy"),
                        "--seasons",
                        "2",
                        "--rounds",
                        rounds,
                        "--shard",
                        part,
                        "--store",
                        store,
                        "--workers",
                        "1",
                        "--json")
                .succeeded();
    }

    @Test
    void mergedShardsAreOneRunMergingTwiceChangesNothingAndStrangersAreRefused() throws Exception {
        Cli cli = new Cli(folder);
        assertThat(shard("sample.Walls", "1/2", "1", "1.db")
                        .json()
                        .get("battles")
                        .asInt())
                .isEqualTo(2);
        shard("sample.Walls", "2/2", "1", "2.db");
        shard("sample.Walls", "4/4", "2", "longer.db");
        shard("sample.SpinBot", "9/9", "1", "other.db");

        Cli.Result half = cli.run("merge", "1.db", "--store", "half.db");
        assertThat(half.exit()).isEqualTo(3);
        assertThat(half.err()).contains("2 battles of the run are in none of these shards");

        String merged = cli.run("merge", "1.db", "2.db", "--store", "all.db", "--json")
                .succeeded()
                .out();
        byte[] store = Files.readAllBytes(folder.resolve("all.db"));
        assertThat(cli.run("merge", "2.db", "1.db", "--store", "all.db", "--json")
                        .succeeded()
                        .out())
                .isEqualTo(merged);

        assertThat(cli.run("merge", "1.db", "other.db", "--store", "all.db").refusal())
                .contains("their robots are sample.Walls and sample.SpinBot");
        assertThat(cli.run("merge", "1.db", "longer.db", "--store", "all.db").refusal())
                .contains("their rules are 1 rounds", "2 rounds");
        Files.write(folder.resolve("cut.db"), Arrays.copyOf(store, store.length / 2));
        assertThat(cli.run("merge", "1.db", "cut.db", "--store", "all.db").refusal())
                .startsWith("cannot use the store cut.db");
        assertThat(folder.resolve("all.db")).hasBinaryContent(store);
        assertThat(shard("sample.Walls", "1/1", "1", "all.db").out()).isEqualTo(merged);
    }
}
