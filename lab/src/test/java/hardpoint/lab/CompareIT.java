package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareIT {
    @TempDir
    private Path folder;

    private String loadout(String file, String text) {
        return new Cli(folder).write(file, "extends = 'classic'\n" + text);
    }

    private Cli.Result compare(String line) throws Exception {
        return new Cli(folder)
                .run(("compare " + line + " --seed 1 --workers 1 --rounds 1").split(" "))
                .succeeded();
    }

    @Test
    void twoBuildsOfOneNameAreToldApartAndTheSameBuildNeedsNoBattle() throws Exception {
        String idle = loadout("idle.toml", "movement = 'still'\npower = 'fixed'\nsettings.fixed.power = 0.0");

        JsonNode result = compare(idle + " classic sample.TrackFire --json").json();

        assertThat(result.get("verdict").asText()).isEqualTo("WORSE");
        assertThat(result.get("basis").asText()).isEqualTo("ORDINARY_BATTLES");
        assertThat(result.at("/difference/high").asDouble()).isNegative();
        assertThat(result.get("battles").asInt()).isBetween(30, 40);
        assertThat(compare("classic classic sample.TrackFire").out())
                .contains("No difference. A and B are the same robot");
    }

    @Test
    void twoOpponentsOfOneNameHaveARowEachAndAnUndecidedRunSaysWhatItNeeds() throws Exception {
        String weak = loadout(
                "weak.toml", "name = 'mine.Foe'\nmovement = 'still'\npower = 'fixed'\nsettings.fixed.power = 0.0");
        String strong = loadout("strong.toml", "name = 'mine.Foe'");

        String out = compare("classic dodger " + weak + " " + strong + " --max-battles 6")
                .out();

        assertThat(out.replace('\n', ' ')).containsPattern("Undecided.* about 26 more battles, or 1 min");
        assertThat(out.lines().filter(line -> line.startsWith("mine.Foe")))
                .hasSize(2)
                .first()
                .asString()
                .matches(".* 100.00 +100.00 +0.00");
    }
}
