package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import hardpoint.assembly.UserError;
import hardpoint.lab.report.RunView;
import hardpoint.lab.results.Summary;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OldStoreIT {
    @TempDir
    private Path folder;

    private Path file;

    @BeforeEach
    void restore() throws Exception {
        file = folder.resolve("old.db");
        execute(Resources.toString(Resources.getResource(OldStoreIT.class, "store-0.1.0.sql"), StandardCharsets.UTF_8));
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    @Test
    void itMergesWhole() throws Exception {
        JsonNode merged =
                new Cli(folder).run("merge", "old.db", "--json").succeeded().json();

        assertThat(merged.get("battles").asInt()).isEqualTo(2);
        assertThat(merged.at("/opponents/0/share/mean").asDouble()).isEqualTo(100.0 * 206 / (206 + 79));
    }

    @Test
    void aStoreOfTheSecondReleaseHasItsVerdictAndItsBattlesCanBeFoughtAgain() throws Exception {
        file = folder.resolve("second.db");
        execute(Resources.toString(Resources.getResource(OldStoreIT.class, "store-0.2.0.sql"), StandardCharsets.UTF_8));
        Cli cli = new Cli(folder);

        JsonNode battles = cli.run("history", "@2", "--store", "second.db", "--json")
                .succeeded()
                .json();
        String command = battles.at("/1/command").asText().replace("hardpoint battle @2", "battle sample.Walls");

        assertThat(battles.findValuesAsText("result")).containsExactly("65.97%", "91.67%");
        assertThat(cli.run(command.split(" ")).succeeded().out()).containsPattern("overall +1 +91.67");
        try (Store store = Store.existing(file)) {
            assertThat(RunView.of(store.runs().get(0), store).verdict())
                    .contains("Undecided", "55.21 (-100.00 to 100.00)");
        }
    }

    @Test
    void readingChangesNothing() throws Exception {
        byte[] before = Files.readAllBytes(file);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        Cli cli = new Cli(folder);

        cli.run("report", "--store", "old.db").succeeded();

        assertThat(cli.run("history", "--store", "old.db").succeeded().out())
                .contains("keeps no robot yet", "3 rounds, 800x600")
                .containsPattern("sample.Walls \\(not kept\\) +2 ");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void runsThatMigrateItAtOnceKeepEveryRow() throws Exception {
        List<Summary> before = summaries();
        List<Robot> robots = Stream.of("Walls", "Crazy", "Fire", "Corners")
                .map(name -> Fixtures.sample("sample." + name))
                .toList();
        CyclicBarrier allOpen = new CyclicBarrier(robots.size());
        List<Callable<Integer>> runs = robots.stream()
                .<Callable<Integer>>map(robot -> () -> {
                    try (Store store = new Store(file)) {
                        allOpen.await(1, TimeUnit.MINUTES);
                        return keep(robot, store).number();
                    }
                })
                .toList();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<Integer>> numbers = threads.invokeAll(runs);
        threads.shutdown();

        assertThat(numbers).map(Future::get).containsExactlyInAnyOrder(1, 2, 3, 4);
        assertThat(summaries()).isEqualTo(before).hasSize(1);
        assertThat(storeVersion()).isEqualTo(3);
    }

    @Test
    void aMigrationThatFailsLeavesTheStoreAsItWas() throws Exception {
        execute("CREATE TABLE jar (obstacle)");
        byte[] before = Files.readAllBytes(file);
        try (Store store = new Store(file)) {
            assertThatThrownBy(() -> keep(Fixtures.sample("sample.Walls"), store))
                    .hasMessageContaining("table jar already exists");
        }
        assertThat(file).hasBinaryContent(before);
    }

    private static Version keep(Robot robot, Store store) {
        return store.versions().keep(robot, Version.Details.now(robot, null, null), null);
    }

    private List<Summary> summaries() {
        try (Store store = Store.existing(file)) {
            return store.runs().stream()
                    .map(run -> Summary.of(run, run.sides().get(0), store))
                    .toList();
        }
    }

    private int storeVersion() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                ResultSet version = connection.createStatement().executeQuery("PRAGMA user_version")) {
            return version.getInt(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "battle SET json = '{}'",
                "battle SET json = 'null'",
                "battle SET json = '[1]'",
                "battle SET json = json_set(json, '$.robots', json('[null, null]'))",
                "battle SET json = json_remove(json, '$.robots[1]')",
                "battle SET json = json_set(json, '$.inside', json('{}'))",
                "run SET json = '{}'",
                "run SET json = json_remove(json, '$.sides[0].rows[0].matchup')"
            })
    void aRowOfTheWrongShapeIsNamed(String damage) throws SQLException {
        execute("UPDATE " + damage);
        try (Store store = Store.existing(file)) {
            assertThatThrownBy(() -> store.latestRuns(1)
                            .forEach(run -> Summary.of(run, run.sides().get(0), store)))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("old.db", "in the table", "is damaged");
        }
    }
}
