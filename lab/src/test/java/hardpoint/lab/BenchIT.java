package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchIT {
    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    private int storedBattles() throws SQLException {
        try (Connection connection =
                        DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("hardpoint-results.db"));
                ResultSet count = connection.createStatement().executeQuery("SELECT count(*) FROM battle")) {
            return count.getInt(1);
        }
    }

    @Test
    void everyMissingOpponentIsNamedBeforeAnyBattle() throws Exception {
        assertThat(cli.run("bench", "classic", "--league", cli.write("l.txt", "sample.Wals\nsample.Fire\nno.Such 1.0"))
                        .refusal())
                .contains("sample.Wals; did you mean \"sample.Walls\"?", "no.Such 1.0");
        assertThat(folder.resolve("hardpoint-results.db")).doesNotExist();
    }

    @Test
    void faultyBattlesAreReportedAndNeverAveragedIn() throws Exception {
        Fixtures.assumeSandbox();
        Fixtures.robot(folder, "Burglar", "1", "public void run() { new java.io.File(\"elsewhere\").exists(); }");
        Fixtures.robot(folder, "Stillborn", "1", "public Stillborn() { throw new IllegalStateException(); }");
        Fixtures.robot(folder, "Hanger", "1", "public void run() { execute(); while (true) { Thread.onSpinWait(); } }");
        String league = cli.write("l.txt", "fixture.Hanger 1\nfixture.Burglar_1.jar\nfixture.Stillborn\nsample.Fire");

        Cli.Result result = cli.run(
                "bench",
                "sample.Walls",
                "--league",
                league,
                "--robots",
                ".",
                "--seasons",
                "1",
                "--rounds",
                "2",
                "--patience",
                "5",
                "--workers",
                "1",
                "--json");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.json().get("failures"))
                .map(failure -> failure.get("opponent").asText() + " "
                        + failure.get("status").asText())
                .containsExactlyInAnyOrder(
                        "fixture.Burglar 1 DISABLED_BY_SANDBOX",
                        "fixture.Stillborn 1 FAILED_TO_LOAD",
                        "fixture.Hanger 1 HUNG");
        assertThat(result.err()).contains("hung: fixture.Hanger 1, in fixture.Hanger.run");
        assertThat(result.json().get("aps")).isEqualTo(result.json().at("/opponents/0/share/mean"));
        assertThat(storedBattles()).isEqualTo(1);
    }

    @Test
    void aKilledWorkerIsReplacedAndAKilledRunLeavesNoneAndKeepsItsBattles() throws Exception {
        // The run cannot end by itself: its second battle stalls, and its patience is a day.
        Fixtures.robot(
                folder, "Staller", "1", "public void run() { execute(); while (true) { Thread.onSpinWait(); } }");
        String bench = "bench sample.Walls --rounds 1 --seasons 1 --workers 1 --patience 86400 --json --league ";
        Process lab = cli.command((bench + cli.write("both.txt", "sample.TrackFire\nStaller.jar")).split(" "))
                .start();
        try {
            await(() -> hasStoredABattle() && lab.descendants().findAny().isPresent());
            List<ProcessHandle> killed = lab.descendants().toList();
            killed.forEach(ProcessHandle::destroyForcibly);
            await(() -> lab.descendants().anyMatch(worker -> !killed.contains(worker)));
            List<ProcessHandle> replacements = lab.descendants().toList();

            lab.destroyForcibly().waitFor();

            for (ProcessHandle worker : replacements) {
                worker.onExit().get(2, TimeUnit.MINUTES);
            }
        } finally {
            lab.destroyForcibly();
        }

        assertThat(cli.run("history", "@1").succeeded().out()).startsWith("sample.TrackFire, season 1: ");
    }

    private boolean hasStoredABattle() {
        try {
            return storedBattles() > 0;
        } catch (SQLException noTableYet) {
            return false;
        }
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        for (int wait = 0; !condition.getAsBoolean(); wait++) {
            assertThat(wait).as("the wait for the run").isLessThan(3000);
            Thread.sleep(100);
        }
    }

    @Test
    void twoRunsShareAStore() throws Exception {
        String[] bench = "bench sample.Walls sample.Fire --seasons 4 --rounds 1 --workers 1".split(" ");
        Process other = cli.command(bench).start();
        cli.run(bench).succeeded();

        assertThat(other.waitFor()).isZero();
        assertThat(storedBattles()).isEqualTo(4);
    }

    @Test
    void aFileThatIsNoStoreIsRefusedAndLeftAlone() throws Exception {
        String notes = cli.write(
                "notes.db", "These are my notes, and they are long enough to look like a database header.".repeat(9));
        assertThat(cli.run("bench", "classic", "--store", notes).refusal())
                .startsWith("cannot use the store notes.db")
                .contains("not a database");
        assertThat(folder.resolve(notes)).content().startsWith("These are my notes");
    }
}
