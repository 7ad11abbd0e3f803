package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages that walk a reader through a task do what they say. */
class ManualIT {
    private static final String SEEDED = "--seed=1 --workers=1 ";

    @TempDir
    private Path folder;

    @Test
    void theTutorialFindsAWeaknessMendsItAndTunesTheGun() throws Exception {
        List<String> printed = ManualPage.follow(
                "tutorial.md",
                folder,
                Map.of(
                        "battle", SEEDED + "--rounds=1",
                        "why", SEEDED + "--rounds=5 --seasons=1",
                        "compare", SEEDED + "--rounds=2",
                        "record", SEEDED + "--rounds=1",
                        "tune", "--candidates=12"));

        assertThat(String.join("", printed))
                .contains(
                        "stop-and-go is easy to predict",
                        "hardpoint-watch.html",
                        "A is better",
                        "A has the new settings");
        assertThat(Path.of(Iterables.getLast(printed).strip())).isNotEmptyFile();
    }

    @Test
    void thePortedRobotScoresLikeThePlainOne() throws Exception {
        List<String> printed = ManualPage.follow(
                "porting.md",
                folder,
                Map.of(
                        "battle",
                        SEEDED + "--rounds=1",
                        "graft",
                        SEEDED + "--rounds=1 --max-battles=4 --from=classic",
                        "compare",
                        SEEDED + "--rounds=3 --max-battles=12 --json"));

        JsonNode comparison = new Cli.Result(0, Iterables.getLast(printed), "").json();
        assertThat(comparison.at("/b/robot").asText()).isEqualTo("plain.Orbiter");
        assertThat(comparison.at("/a/overall/score/mean").asDouble())
                .isGreaterThan(70)
                .isCloseTo(comparison.at("/b/overall/score/mean").asDouble(), within(8.0));
    }
}
