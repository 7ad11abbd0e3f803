package hardpoint.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFilesTest {
    private static final Map<String, String> FILES = Map.of(
            "results.db", "SQLite format 3\0",
            "store.csv", "SQLite format 3\0",
            "recordings/one.hpr", "HPRC\0\0\0\1",
            "my.toml", "extends = 'classic'",
            "empty.toml", "",
            "league.txt", "sample.Walls",
            "robot.jar", "PK\3\4",
            "notes.csv", "some,figures",
            "earlier", "<!DOCTYPE html>");

    @TempDir
    private Path folder;

    @BeforeEach
    void makeFiles() throws IOException {
        FILES.forEach((name, text) -> UserFiles.writeText(folder.resolve(name), text));
        Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("results.db"));
        Files.createSymbolicLink(folder.resolve("loadout.html"), folder.resolve("my.toml"));
        Files.createSymbolicLink(folder.resolve("here"), folder);
        Files.createLink(folder.resolve("hard.csv"), folder.resolve("results.db"));
    }

    /** An @ stands for the test's folder. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "report --store @results.db --csv @results.db|are the same file",
                "report --store @results.db --out @recordings/../results.db|are the same file",
                "report --store @results.db --csv @link.csv|are the same file",
                "report --store @results.db --csv @hard.csv|are the same file",
                "report --out @new/page --csv @here/new/./page|are the same file",
                "report --csv ./hardpoint-results.db|are the same file",
                "report --recording @recordings/one.hpr --out @recordings/one.hpr|are the same file",
                "report --loadout @empty.toml --out @empty.toml|are the same file",
                "bench @empty.toml --store @empty.toml|are the same file",
                "bench classic --league @league.txt --store @league.txt|are the same file",
                "compare classic @robot.jar --store @robot.jar|are the same file",
                "merge @store.csv @results.db --store @link.csv|are the same file",
                "tune @my.toml knn --out @my.toml|are the same file",
                "record @my.toml --out @my.toml|are the same file",
                "report --recording @recordings --out @recordings/one.hpr|is not replaced",
                "report --csv @results.db|is not replaced",
                "report --csv @store.csv|is not replaced",
                "report --out @my.toml|is not replaced",
                "report --out @loadout.html|is not replaced",
                "report --csv @league.txt|is not replaced",
                "report --out @robot.jar|is not replaced",
                "report --store @none.db --out @earlier --csv @notes.csv|there are no results"
            })
    void noCommandReplacesWhatItShouldKeep(String command, String refusal) {
        StringWriter err = new StringWriter();

        int exit = Main.commandLine()
                .setErr(new PrintWriter(err))
                .execute(Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray(String[]::new));

        assertThat(err.toString()).contains(refusal);
        assertThat(exit).isEqualTo(1);
        FILES.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
    }
}
