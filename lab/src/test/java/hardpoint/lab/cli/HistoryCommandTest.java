package hardpoint.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class HistoryCommandTest {
    @Test
    void aVersionWithoutBattlesIsSaidToHaveNone(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("results.db");
        try (Store store = new Store(file)) {
            store.versions().keepAside(new Robot("a.Mine", "", Files.createFile(folder.resolve("a.jar")), "a"), "");
        }
        StringWriter out = new StringWriter();

        new CommandLine(new HistoryCommand()).setOut(new PrintWriter(out)).execute("@1", "--store", file.toString());

        assertThat(out.toString()).contains("has no battles of @1");
    }
}
