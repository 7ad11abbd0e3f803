package hardpoint.lab.engine;

import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import hardpoint.worker.EngineHome;
import hardpoint.worker.Heartbeat;
import hardpoint.worker.Suspect;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The lab's end of one engine process. */
public final class WorkerProcess implements AutoCloseable {
    final String heap;
    private final EngineHome home;
    private final Process process;
    private final ObjectOutputStream requests;
    private final BlockingQueue<Object> replies = new LinkedBlockingQueue<>();
    private final Path log;
    private long turns;

    WorkerProcess(Engine engine, List<String> pinning, String heap) throws IOException {
        this.heap = heap;
        List<String> command = new ArrayList<>(pinning);
        home = engine.createHome();
        log = home.folder().resolve("worker.log");
        command.addAll(engine.command(home, heap));
        process = new ProcessBuilder(command)
                .directory(home.folder().toFile())
                .redirectError(log.toFile())
                .start();
        engine.debugPort().ifPresent(port -> {
            // A worker that is waiting for a debugger does not notice that the lab has ended.
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
            LoggerFactory.getLogger(WorkerProcess.class)
                    .warn("waiting for a debugger: attach one to a remote JVM at {}:{}", Engine.DEBUG_HOST, port);
        });
        requests = new ObjectOutputStream(process.getOutputStream());
        Thread reader = new Thread(this::readReplies, "worker-replies");
        reader.setDaemon(true);
        reader.start();
    }

    private void readReplies() {
        try (ObjectInputStream in = new ObjectInputStream(process.getInputStream())) {
            while (true) {
                replies.add(in.readObject());
            }
        } catch (IOException | ClassNotFoundException ended) {
            replies.add(died());
        }
    }

    /** Waits for the battle as long as it keeps moving. */
    BattleOutcome run(BattleRequest request, Duration patience, Consumer<ConsoleText> console)
            throws InterruptedException {
        try {
            requests.writeObject(request);
            requests.reset();
            requests.flush();
        } catch (IOException ended) {
            return died();
        }
        long deadline = System.nanoTime() + patience.toNanos();
        Suspect suspect = null;
        while (true) {
            Object reply = replies.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (reply instanceof BattleOutcome outcome) {
                return outcome;
            }
            if (reply instanceof ConsoleText text) {
                console.accept(text);
            } else if (reply instanceof Heartbeat heartbeat) {
                suspect = heartbeat.suspect();
                if (heartbeat.turns() >= turns + Heartbeat.MIN_TURNS_A_SECOND * patience.toSeconds()) {
                    turns = heartbeat.turns();
                    deadline = System.nanoTime() + patience.toNanos();
                }
            } else if (suspect == null) {
                return BattleOutcome.failure(
                        BattleOutcome.Status.TIMED_OUT,
                        "the battle all but stood still for " + patience.toSeconds() + " s");
            } else {
                return suspect.hung("held the battle up for " + patience.toSeconds() + " s");
            }
        }
    }

    private BattleOutcome died() {
        String problem = "the engine's process ended";
        try (Stream<String> lines = Files.lines(log, StandardCharsets.ISO_8859_1)) {
            // The engine reports a field that newer JDKs lack at every start, and works without it.
            problem += lines.filter(line -> line.matches("\\S*(Error|Exception)\\b.*") && !line.contains("jarFileURL"))
                    .reduce("", (earlier, line) -> ": " + line);
        } catch (IOException noLog) {
            problem += ", and left no log";
        }
        return BattleOutcome.failure(BattleOutcome.Status.WORKER_DIED, problem);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        home.delete();
    }
}
