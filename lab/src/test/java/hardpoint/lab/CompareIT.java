package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hardpoint.lab.bench.Comparison;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareIT {
    @TempDir
    private Path folder;

    private Cli.Result compare(String league, String... arguments) throws Exception {
        Cli cli = new Cli(folder);
        Stream<String> usual = Stream.of(
                "compare", "--league", cli.write("l.txt", league), "--seed", "1", "--workers", "1", "--store", "s.db");
        return cli.run(Stream.concat(usual, Stream.of(arguments)).toArray(String[]::new));
    }

    private String loadout(String file, String text) {
        return new Cli(folder).write(file, "extends = 'classic'\n" + text);
    }

    @Test
    void twoBuildsOfOneNameAreToldApartAndARunWithNoResultIsUnfinished() throws Exception {
        String idle = loadout("idle.toml", "movement = 'still'\npower = 'fixed'\nsettings.fixed.power = 0.0");

        JsonNode result = compare("sample.TrackFire", idle, "classic", "--rounds", "1", "--json")
                .succeeded()
                .json();

        assertThat(result.get("verdict").asText()).isEqualTo("WORSE");
        assertThat(result.at("/difference/low").asDouble()).isGreaterThanOrEqualTo(-100);
        assertThat(result.at("/difference/high").asDouble()).isNegative();
        assertThat(result.get("battles").asInt()).isBetween(8, 24);
        try (Store store = Store.existing(folder.resolve("s.db"))) {
            Run run = store.latestRuns(1).get(0);
            assertThat(Comparison.inWords(run)).startsWith("A is worse than B");
            assertThat(Comparison.inWords(new Run(run.league(), run.scoring(), run.sides(), null, run.started())))
                    .startsWith("Unfinished");
        }
    }

    @Test
    void aBenchedPartEndsTheComparisonAtOnceWithNoVerdict() throws Exception {
        Path plugin = Fixtures.plugin(folder, "brittle", "1", """
            @Extension @Id("brittle") public class Brittle implements Gun {
                public double aim(Wave wave) {
                    if (wave.trigger().shotsFired() == 4) throw new IllegalStateException("fifth shot");
                    return wave.bearing();
                }
            }""");
        String brittle = loadout("brittle.toml", "guns = ['brittle']");

        Cli.Result result =
                compare("sample.Walls", "classic", brittle, "--plugins", plugin.toString(), "--rounds", "1");

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.out()).contains("No verdict").doesNotContain("A - B");
        assertThat(result.err()).containsOnlyOnce("fifth shot").contains("round 1", "turn", "Brittle.java:4");
    }

    @Test
    void twoOpponentsOfOneNameHaveARowEach() throws Exception {
        String weak = loadout(
                "weak.toml", "name = 'mine.Foe'\nmovement = 'still'\npower = 'fixed'\nsettings.fixed.power = 0.0");
        String strong = loadout("strong.toml", "name = 'mine.Foe'");

        Cli.Result result = compare(weak + "\n" + strong, "classic", "dodger", "--rounds", "1", "--max-battles", "8")
                .succeeded();

        assertThat(result.out()).doesNotContain("+/- 0.00").contains("Undecided");
        assertThat(result.out().lines().filter(line -> line.startsWith("mine.Foe")))
                .hasSize(2)
                .first()
                .asString()
                .matches(".* 100.00 \\(.*\\) +100.00 \\(.*\\) +0.0");
    }
}
