package hardpoint.worker;

import hardpoint.worker.warm.WarmLoaders;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * The main class of an engine process. It reads requests from standard input and answers on standard output, where
 * it also reports its count of turns every second, so that the lab can tell slow from hung.
 */
public final class Worker {
    private static final long HEARTBEAT_MILLIS = 1000;

    private final ObjectOutputStream replies;
    private final BlockingQueue<BattleRequest> requests = new LinkedBlockingQueue<>();
    private final AtomicLong turns = new AtomicLong();
    private final RobotThreads robots = new RobotThreads();
    private final EngineHome home;

    private Worker(EngineHome home) throws IOException {
        this.home = home;
        replies = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        replies.flush();
    }

    /** Takes the home folder to use, which it deletes when it ends, and the agent's options. */
    public static void main(String[] arguments) throws IOException {
        Worker worker = new Worker(new EngineHome(Path.of(arguments[0])));
        // The engine prints to standard output, which carries the replies.
        System.setOut(System.err);
        InputStream input = System.in;
        daemon(() -> worker.readRequests(input));
        daemon(worker::sendHeartbeats);
        Runtime.getRuntime().addShutdownHook(new Thread(worker.home::delete));
        WarmLoaders loaders = new WarmLoaders();
        boolean warm = arguments[1].contains(EngineAgent.Change.WARM_ROBOTS.name());
        new EngineThread(loaders, () -> worker.runBattles(warm ? Optional.of(loaders) : Optional.empty())).start();
    }

    private void runBattles(Optional<WarmLoaders> loaders) {
        try {
            BattleRunner runner = new BattleRunner(home, loaders, turns, robots, this::reply);
            while (true) {
                reply(runner.run(requests.take()));
            }
        } catch (Exception | Error fatal) {
            // The engine's threads would keep a broken process alive.
            fatal.printStackTrace(
                    new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
            Runtime.getRuntime().halt(1);
        }
    }

    private static void daemon(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }

    /** Standard input closes however the lab ends, even by kill -9, so no worker outlives it. */
    private void readRequests(InputStream input) {
        try (ObjectInputStream in = new ObjectInputStream(input)) {
            while (true) {
                requests.add((BattleRequest) in.readObject());
            }
        } catch (IOException | ClassNotFoundException labIsGone) {
            end();
        }
    }

    private void sendHeartbeats() {
        Heartbeat heartbeat = new Heartbeat(0, null);
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(HEARTBEAT_MILLIS));
            heartbeat = heartbeat.next(turns.get(), robots);
            reply(heartbeat);
        }
    }

    private synchronized void reply(Serializable message) {
        try {
            replies.writeObject(message);
            replies.reset();
            replies.flush();
        } catch (IOException labIsGone) {
            end();
        }
    }

    private void end() {
        home.delete();
        Runtime.getRuntime().halt(0);
    }
}
