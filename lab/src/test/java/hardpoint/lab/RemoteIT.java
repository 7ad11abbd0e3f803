package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.lab.engine.Engine;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.remote.Remote;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Workers on other machines. Shell scripts stand in for srun and ssh. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class RemoteIT {
    private static final String WORKER = "\"$hardpoint\" \"$@\"";
    /** Like a job in a queue, it reads nothing and prints nothing. */
    private static final String QUEUED = "echo $$ > pid.part; mv pid.part pid; exec sleep 1000";
    /** Passes on the setup, the samples' JAR and one battle, and then ends the worker in that battle. */
    private static final String CANCELLED =
            "for message in 1 2 3; do read -r line; printf '%s\\n' \"$line\"; done | " + WORKER;

    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void makeCli() {
        cli = new Cli(folder);
    }

    /** A command that runs the script in the test's folder, and notes each start there. */
    private String launcher(String name, String script) {
        cli.write(
                name + " script",
                "cd \"$(dirname \"$0\")\"; hardpoint=$1; shift; echo >> " + name + ".starts\n" + script + "\n");
        return "sh '" + folder.resolve(name + " script") + "' '" + Cli.HOME.resolve("hardpoint") + "'";
    }

    private int starts(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name + ".starts")).size();
    }

    private static String[] bench(String store, String... options) {
        String usual = "bench sample.Walls sample.Fire sample.Crazy --rounds 1 --seasons 2 --seed 5 --json --store ";
        return Stream.concat(Stream.of((usual + store).split(" ")), Stream.of(options))
                .toArray(String[]::new);
    }

    private String refusal(String launcher) throws Exception {
        return cli.run(bench("refused.db", "--remote", "1", launcher)).refusal();
    }

    private Optional<ProcessHandle> queuedJob() throws Exception {
        while (!Files.exists(folder.resolve("pid"))) {
            Thread.sleep(50);
        }
        return ProcessHandle.of(
                Long.parseLong(Files.readString(folder.resolve("pid")).strip()));
    }

    @Test
    void resultsAreThoseOfALocalRunDespiteABannerAQueuedJobAndACancelledOne() throws Exception {
        String flaky = launcher(
                "flaky",
                "printf 'Welcome\\nno newline'; if mkdir cancelled; then " + CANCELLED + "; else " + WORKER + "; fi");

        Cli.Result remote = cli.run(
                        bench("remote.db", "--remote", "1", launcher("queued", QUEUED), "--remote", "1", flaky))
                .succeeded();

        Cli.Result local = cli.run(bench("local.db", "--workers", "1")).succeeded();
        assertThat(remote.json().get("battles").asInt()).isEqualTo(4);
        assertThat(remote.json().findValues("score"))
                .isNotEmpty()
                .isEqualTo(local.json().findValues("score"));
        assertThat(starts("flaky")).isEqualTo(2);
        assertThat(queuedJob()).isEmpty();

        cli.run(bench("remote.db", "--remote", "1", flaky)).succeeded();
        assertThat(starts("flaky"))
                .as("a run with nothing to play starts no job")
                .isEqualTo(2);
    }

    @Test
    void aCommandThatCannotRunIsRefused() throws Exception {
        assertThat(refusal("no-such-launcher hardpoint")).contains("Cannot run program \"no-such-launcher\"");
        assertThat(cli.run("bench", "classic", "--remote", "ssh", "host").refusal())
                .contains("ssh is not a number");
    }

    @Test
    void aKilledLabLeavesNoJobInTheQueue() throws Exception {
        // The watcher starts just after the launcher. The lab reads no output before that, so this waits for it.
        String queued = launcher("queued", "yes | head -n 500000; " + QUEUED);
        Process lab = cli.command(bench("s.db", "--remote", "1", queued)).start();
        ProcessHandle job = queuedJob().orElseThrow();

        lab.destroyForcibly();

        // A process that has ended has no command, even if nothing has collected its exit code yet.
        while (job.info().command().isPresent()) {
            Thread.sleep(50);
        }
        assertThat(starts("queued")).isOne();
    }

    @Test
    void logsConsolesAndCrashesComeBackAndAnAbandonedBattleKeepsItsWorker() throws Exception {
        Robot thrower = Robot.allIn(Fixtures.robot(
                        folder,
                        "Thrower",
                        "1",
                        "public void run() { out.println(\"hello\"); execute(); throw new IllegalStateException(); }"))
                .get(0);
        Robot walls = Fixtures.sample("sample.Walls");
        Engine engine = new Engine(
                InstallPaths.locate(),
                Optional.empty(),
                Engine.Mode.LAB,
                OptionalInt.empty(),
                Fixtures.WORKER_JAVA,
                true);
        Remote remote =
                new Remote(1, launcher("plain", "JAVA_HOME='" + System.getProperty("java.home") + "' " + WORKER));
        List<ConsoleText> printed = new CopyOnWriteArrayList<>();

        try (WorkerPool pool = new WorkerPool(engine, 0, List.of(remote), Duration.ofSeconds(60));
                WorkerPool local = Fixtures.pool(Engine.Mode.LAB)) {
            pool.sendConsolesTo(printed::add);
            pool.awaitWorker();
            pool.stream(
                    () -> Optional.of(Fixtures.request(1_000_000, false, walls, walls)),
                    Duration.ofSeconds(1),
                    request -> request,
                    (request, outcome) -> {});

            BattleRequest logged = request(BattleRequest.Detail.LOG, walls, Fixtures.sample("sample.Fire"));
            assertThat(pool.run(logged).states())
                    .isNotEmpty()
                    .isEqualTo(local.run(logged).states());
            BattleOutcome crashed = pool.run(request(BattleRequest.Detail.CONSOLE, walls, thrower));
            assertThat(crashed.status()).isEqualTo(BattleOutcome.Status.CRASHED);
            assertThat(crashed.culprit()).isOne();
        }
        assertThat(printed).anyMatch(line -> line.text().contains("hello"));
        assertThat(starts("plain")).isOne();
    }

    private static BattleRequest request(BattleRequest.Detail detail, Robot... robots) {
        BattleRequest usual = Fixtures.request(1, false, robots);
        return new BattleRequest(usual.entrants(), usual.rules(), usual.seed(), false, detail);
    }
}
