package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeedIT {
    @TempDir
    private Path folder;

    @Test
    void theSeedThatBattlePrintsRepeatsIt() throws Exception {
        Cli cli = new Cli(folder);
        String first = cli.run("battle", "dodger", "sample.Crazy", "--rounds", "2")
                .succeeded()
                .out();
        String seed = first.substring(first.lastIndexOf(' ')).strip();
        String again = cli.run("battle", "dodger", "sample.Crazy", "--rounds", "2", "--seed", seed)
                .succeeded()
                .out();
        assertThat(scores(again)).isEqualTo(scores(first));
    }

    /** The opponent's line, less the last two columns, which are of time. */
    private static String scores(String out) {
        return out.lines()
                .skip(2)
                .findFirst()
                .orElseThrow()
                .replaceAll(" +", " ")
                .replaceFirst("( \\S+){2}$", "");
    }

    @Test
    void seasonsDifferAndSeededBattlesAreStoredApart() throws Exception {
        Cli cli = new Cli(folder);
        String bench = "bench sample.Fire --seasons 2 --rounds 1 --workers 1 --store s.db --league "
                + cli.write("l.txt", "sample.Crazy");
        cli.run(bench.split(" ")).succeeded();
        cli.run((bench + " --seed 7").split(" ")).succeeded();
        try (Store store = Store.existing(folder.resolve("s.db"))) {
            List<Map<Integer, Battle>> runs = store.latestRuns(3).stream()
                    .<Map<Integer, Battle>>map(run ->
                            store.battles(run.sides().get(0).rows().get(0).matchup(), 2))
                    .toList();
            assertThat(runs).hasSize(2);
            assertThat(runs.get(0).values()).map(Battle::seed).containsExactly(7L, 7L);
            assertThat(runs.get(0).values())
                    .map(battle -> battle.robots().get(0).turns())
                    .doesNotHaveDuplicates();
            assertThat(runs.get(1).values())
                    .map(Battle::seed)
                    .doesNotContainNull()
                    .doesNotContain(7L);
        }
    }
}
