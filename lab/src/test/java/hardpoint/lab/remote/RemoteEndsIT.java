package hardpoint.lab.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.engine.Engine;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.remote.RemoteProtocol.Signal;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each end of a remote worker, against a script of what the other end says. No engine is started. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class RemoteEndsIT {
    private static final InstallPaths HOME = InstallPaths.locate();
    private static final String GREET = "echo '" + RemoteProtocol.GREETING + RemoteProtocol.build(HOME) + "'; ";
    private static final String READ = "read -r _; ";
    private static final String START = GREET + READ + say(Signal.READY);
    /** It has no robots, so no JAR goes before it. */
    private static final BattleRequest REQUEST = new BattleRequest(
            List.of(), new BattleRequest.Rules(1, 800, 600, false), null, false, BattleRequest.Detail.SCORES);

    @TempDir
    private Path folder;

    private static String say(Serializable message) {
        return "echo '" + RemoteProtocol.encode(message) + "'; ";
    }

    private static String answer(BattleOutcome.Status status, String problem) {
        return READ + say(BattleOutcome.failure(status, problem));
    }

    private WorkerPool pool(String script) {
        UserFiles.writeText(folder.resolve("script"), "cd \"$(dirname \"$0\")\"; echo >> starts; " + script);
        return new WorkerPool(
                new Engine(HOME, Optional.empty(), Engine.Mode.LAB),
                0,
                List.of(new Remote(1, "sh '" + folder.resolve("script") + "'")),
                Duration.ofMinutes(1));
    }

    private void assertRunEnds(String script, int starts, String... causes) throws IOException {
        try (WorkerPool pool = pool(script)) {
            assertThatThrownBy(() -> pool.run(REQUEST))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll(causes);
        }
        assertThat(Files.readAllLines(folder.resolve("starts"))).hasSize(starts);
    }

    @Test
    void aLauncherThatAlwaysFailsEndsTheRunWithItsOwnText() throws IOException {
        assertRunEnds(
                "echo 'invalid partition' >&2; exit 7",
                3,
                "no worker is left",
                "ended with code 7",
                "invalid partition");
    }

    @Test
    void aBattleThatEndsEveryWorkerStopsTheRunAndBlamesNoRobot() throws IOException {
        assertRunEnds(START + READ, 3, "no worker is left");
    }

    @Test
    void anotherBuildIsRefusedAndNotStartedAgain() throws IOException {
        assertRunEnds(
                "echo 'hardpoint-worker-build 0.0.1 (build abc)'; cat > received",
                1,
                "runs Hardpoint 0.0.1 (build abc), but this is ");
        assertThat(folder.resolve("received")).isEmptyFile();
    }

    @Test
    void aLauncherOfSeveralWorkersIsRefused() throws IOException {
        assertRunEnds(GREET + GREET + "cat > received", 1, "srun --ntasks=1");
    }

    @Test
    void aWorkersRefusalIsShown() throws IOException {
        assertRunEnds(GREET + READ + say(new RemoteProtocol.Refusal("no room")), 1, "cannot play: no room");
    }

    @Test
    void aBattleThatBreaksOffGetsThreeTriesButOneThatHangsOnlyOne() {
        String died = answer(BattleOutcome.Status.WORKER_DIED, "early");
        try (WorkerPool pool = pool(START
                + died
                + died
                + answer(BattleOutcome.Status.CUT_SHORT, "third")
                + answer(BattleOutcome.Status.HUNG, "hung")
                + READ)) {
            assertThat(pool.run(REQUEST).problem()).isEqualTo("third");
            assertThat(pool.run(REQUEST).problem()).isEqualTo("hung");
        }
    }

    @Test
    void theLateOutcomeOfAnAbandonedBattleIsNotTakenForTheNext() {
        String late = READ + answer(BattleOutcome.Status.COMPLETE, "late") + say(Signal.ABANDON);
        try (WorkerPool pool = pool(START + late + answer(BattleOutcome.Status.COMPLETE, "next") + READ)) {
            pool.awaitWorker();
            pool.stream(
                    () -> Optional.of(REQUEST), Duration.ofSeconds(2), request -> request, (request, outcome) -> {});

            assertThat(pool.run(REQUEST).problem()).isEqualTo("next");
        }
    }

    private static String refusalOf(boolean sandbox) throws Exception {
        PipedReader requests = new PipedReader();
        PipedReader replies = new PipedReader();
        WorkerServer server = new WorkerServer(HOME, new PrintWriter(new PipedWriter(replies), true));
        FutureTask<Void> serving = new FutureTask<>(() -> {
            server.serve(new BufferedReader(requests));
            return null;
        });
        try (PrintWriter lab = new PrintWriter(new PipedWriter(requests), true)) {
            new Thread(serving).start();
            lab.println(RemoteProtocol.encode(new RemoteProtocol.Setup(Engine.Mode.LAB, null, sandbox, "other", 1, 0)));
            BufferedReader lines = new BufferedReader(replies);
            while (true) {
                if (RemoteProtocol.decode(lines.readLine()).orElse("") instanceof RemoteProtocol.Refusal refusal) {
                    return refusal.cause();
                }
            }
        } finally {
            serving.get();
        }
    }

    @Test
    void theFarEndRefusesAnotherEngineAndASandboxAtOneEndOnly() throws Exception {
        boolean sandbox = WorkerJava.find().sandbox();

        assertThat(refusalOf(sandbox)).isEqualTo("its Robocode engine has other JARs than the lab's");
        assertThat(refusalOf(!sandbox))
                .contains("on at both ends or at neither. On the " + (sandbox ? "lab's" : "worker's") + " machine");
    }
}
