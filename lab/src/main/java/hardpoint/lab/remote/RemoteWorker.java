package hardpoint.lab.remote;

import hardpoint.assembly.UserError;
import hardpoint.lab.engine.BattleWorker;
import hardpoint.lab.engine.ReadyWorkers;
import hardpoint.lab.remote.RemoteProtocol.Signal;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** The lab's end of one {@link WorkerServer}. One thread listens to it, while another hands it a battle. */
final class RemoteWorker implements BattleWorker {
    /** Added to the patience, so that a slow network is not taken for a lost machine. */
    private static final int SPARE_SECONDS = 10;

    private static final int SECONDS_BEFORE_NOTICE = 10;
    private static final Object LOST = new Object();

    private final LauncherProcess launcher;
    private final String build;
    private final RemoteProtocol.Setup setup;
    private final ReadyWorkers ready;
    private final Set<String> jarsSent = new HashSet<>();
    private final BlockingQueue<Object> replies = new LinkedBlockingQueue<>();
    /** Battles whose replies are still to be passed over. */
    private int abandoned;

    private boolean greeted;
    private boolean playedAny;

    RemoteWorker(LauncherProcess launcher, String build, RemoteProtocol.Setup setup, ReadyWorkers ready) {
        this.launcher = launcher;
        this.build = build;
        this.setup = setup;
        this.ready = ready;
    }

    @Override
    public Optional<BattleOutcome> play(BattleRequest request, Consumer<ConsoleText> console)
            throws InterruptedException, IOException {
        for (BattleRequest.RobotJar robot : request.robots()) {
            if (jarsSent.add(robot.digest())) {
                send(Files.readAllBytes(Path.of(robot.jar())));
            }
        }
        send(request);
        try {
            for (Object reply = replies.take(); reply != LOST; reply = replies.take()) {
                if (reply == Signal.ABANDON) {
                    abandoned--;
                } else if (abandoned == 0 && reply instanceof ConsoleText text) {
                    console.accept(text);
                } else if (abandoned == 0 && reply instanceof BattleOutcome outcome) {
                    return Optional.of(outcome);
                }
            }
            return Optional.empty();
        } catch (InterruptedException unwanted) {
            // The worker is kept, since another would have to wait in the queue again.
            abandoned++;
            send(Signal.ABANDON);
            throw unwanted;
        }
    }

    private void send(Serializable message) {
        launcher.send(RemoteProtocol.encode(message));
    }

    boolean playedAny() {
        return playedAny;
    }

    /**
     * Listens until the worker is lost or this thread is interrupted, ends the launcher, and returns the cause.
     *
     * @param slowToStart is given the launcher's text if the worker has not spoken after some seconds
     * @throws UserError if starting the worker again would not help
     */
    String listen(Consumer<String> slowToStart) throws InterruptedException {
        Optional<String> cause;
        int exitCode;
        try {
            cause = readAll(slowToStart);
        } catch (IOException damaged) {
            cause = Optional.of("sent a message that cannot be read (" + damaged + ")");
        } finally {
            ready.remove(this);
            replies.add(LOST);
            exitCode = launcher.stop(greeted || launcher.hasEnded());
        }
        return cause.orElse("ended with code " + exitCode) + launcher.lastText();
    }

    /** Returns why it stopped, unless that is the launcher's own end. */
    private Optional<String> readAll(Consumer<String> slowToStart) throws InterruptedException, IOException {
        // Counted in waits and not by the clock, which runs on while the lab is suspended.
        int silentSeconds = 0;
        while (!launcher.hasEnded()) {
            long before = launcher.bytesRead();
            Optional<String> line = launcher.nextLine();
            if (line.isPresent()) {
                read(line.get());
            }
            silentSeconds = line.isPresent() || launcher.bytesRead() > before ? 0 : silentSeconds + 1;
            if (greeted && silentSeconds > setup.patienceSeconds() + SPARE_SECONDS) {
                return Optional.of("did not answer for " + silentSeconds + " s");
            }
            if (!greeted && silentSeconds == SECONDS_BEFORE_NOTICE) {
                slowToStart.accept(launcher.lastText());
            }
        }
        return Optional.empty();
    }

    private void read(String line) throws IOException {
        Optional<Object> message = greeted ? RemoteProtocol.decode(line) : Optional.empty();
        message.ifPresentOrElse(
                this::receive,
                () -> RemoteProtocol.after(RemoteProtocol.GREETING, line)
                        .ifPresentOrElse(this::greet, () -> launcher.keep(line)));
    }

    private void greet(String theirBuild) {
        if (greeted) {
            throw new UserError("starts several workers at once, and must start one, as srun --ntasks=1 does");
        }
        greeted = true;
        if (!theirBuild.equals(build)) {
            throw new UserError(
                    "runs Hardpoint " + theirBuild + ", but this is " + build + "; copy this one to that machine");
        }
        send(setup);
    }

    private void receive(Object message) {
        if (message == Signal.READY) {
            ready.add(this);
        } else if (message instanceof RemoteProtocol.Refusal refusal) {
            throw new UserError("cannot play: " + refusal.cause());
        } else if (message != Signal.ALIVE) {
            playedAny |= message instanceof BattleOutcome;
            replies.add(message);
        }
    }
}
