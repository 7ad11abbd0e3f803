package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortingIT {
    private static final Pattern LISTING = Pattern.compile("(?s)```(\\w+)\n(.*?)```");

    @Test
    void thePagesCodeBuildsAndThePortScoresLikeTheRobot(@TempDir Path folder) throws Exception {
        Cli cli = new Cli(folder);
        String last = "";
        Matcher listing = LISTING.matcher(Files.readString(Cli.HOME.resolve("docs/porting.md")));
        while (listing.find()) {
            List<String> lines = listing.group(2).lines().toList();
            if (!listing.group(1).equals("sh")) {
                cli.write(lines.get(0).replaceFirst("\\S+ ", ""), listing.group(2));
                continue;
            }
            for (String line : lines) {
                if (line.startsWith("cd ")) {
                    cli = new Cli(folder.resolve(line.substring("cd ".length())));
                } else {
                    last = cli.run(shortened(line)).succeeded().out();
                }
            }
        }

        JsonNode comparison = new Cli.Result(0, last, "").json();
        assertThat(comparison.at("/b/robot").asText()).isEqualTo("plain.Orbiter");
        assertThat(comparison.at("/a/overall/score/mean").asDouble())
                .isGreaterThan(70)
                .isCloseTo(comparison.at("/b/overall/score/mean").asDouble(), within(8.0));
    }

    private static String[] shortened(String line) {
        List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(line));
        assertThat(words.remove(0)).isEqualTo("hardpoint");
        switch (words.get(0)) {
            case "battle" -> words.addAll(List.of("--rounds=1", "--seed=1", "--workers=1"));
            case "compare" ->
                words.addAll(List.of("--rounds=3", "--seed=1", "--workers=1", "--max-battles=12", "--json"));
            default -> {}
        }
        return words.toArray(String[]::new);
    }
}
