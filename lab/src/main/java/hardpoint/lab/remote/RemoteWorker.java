package hardpoint.lab.remote;

import hardpoint.assembly.UserError;
import hardpoint.lab.engine.BattleWorker;
import hardpoint.lab.engine.ReadyWorkers;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lab's end of one {@link WorkerServer}. One thread listens to it, while others hand it battles. */
final class RemoteWorker implements BattleWorker {
    /** Added to the patience, so that a slow network is not taken for a lost machine. */
    private static final int SPARE_SECONDS = 10;

    private static final int SECONDS_BEFORE_NOTICE = 10;

    /** @param refused whether it would be the same if the worker were started again */
    record Ending(String cause, boolean refused, boolean playedAny) {}

    private record Battle(long number, Consumer<ConsoleText> console, BlockingQueue<Optional<BattleOutcome>> outcome) {}

    private final LauncherProcess launcher;
    private final String build;
    private final RemoteProtocol.Setup setup;
    private final ReadyWorkers ready;
    private final Set<String> jarsSent = new HashSet<>();
    private @Nullable Battle battle;
    private long battles;
    private boolean ended;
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
        BlockingQueue<Optional<BattleOutcome>> outcome = new LinkedBlockingQueue<>();
        synchronized (this) {
            if (ended) {
                return Optional.empty();
            }
            for (BattleRequest.RobotJar entrant : request.entrants()) {
                for (BattleRequest.RobotJar robot : entrant.robots()) {
                    if (!jarsSent.contains(robot.digest())) {
                        send(new RemoteProtocol.Jar(Files.readAllBytes(Path.of(robot.jar()))));
                        jarsSent.add(robot.digest());
                    }
                }
            }
            battle = new Battle(++battles, console, outcome);
            send(new RemoteProtocol.Play(battles, request));
        }
        try {
            return outcome.take();
        } catch (InterruptedException abandoned) {
            // The worker is kept, since another would have to wait in the queue again.
            send(new RemoteProtocol.Abandon());
            throw abandoned;
        }
    }

    private synchronized void send(RemoteProtocol.Message message) {
        if (!ended) {
            launcher.send(RemoteProtocol.encode(message));
        }
    }

    /**
     * Listens until the worker is lost or this thread is interrupted, and then ends the launcher.
     *
     * @param slowToStart is given the launcher's text if the worker has not spoken after some seconds
     */
    Ending listen(Consumer<String> slowToStart) throws InterruptedException {
        Optional<String> cause;
        boolean refused = false;
        int exitCode;
        try {
            cause = readAll(slowToStart);
        } catch (UserError refusal) {
            cause = Optional.ofNullable(refusal.getMessage());
            refused = true;
        } finally {
            ready.remove(this);
            endBattle();
            exitCode = launcher.stop(greeted || launcher.hasEnded());
        }
        return new Ending(
                cause.orElse("ended with code " + exitCode) + (refused ? "" : launcher.lastText()), refused, playedAny);
    }

    private synchronized void endBattle() {
        ended = true;
        if (battle != null) {
            battle.outcome.add(Optional.empty());
        }
    }

    /** Returns why it stopped, unless that is the launcher's own end. */
    private Optional<String> readAll(Consumer<String> slowToStart) throws InterruptedException {
        // Counted in waits and not by the clock, which runs on while the lab is suspended.
        int silentSeconds = 0;
        while (!launcher.hasEnded()) {
            long before = launcher.bytesRead();
            Optional<String> line = launcher.nextLine();
            try {
                if (line.isPresent()) {
                    read(line.get());
                }
            } catch (IOException damaged) {
                return Optional.of("sent a message that cannot be read (" + damaged + ")");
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
        Optional<String> theirBuild = RemoteProtocol.after(RemoteProtocol.GREETING, line);
        if (theirBuild.isPresent()) {
            greet(theirBuild.get());
            return;
        }
        Optional<RemoteProtocol.Message> message = greeted ? RemoteProtocol.decode(line) : Optional.empty();
        message.ifPresentOrElse(this::receive, () -> launcher.keep(line));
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

    private synchronized void receive(RemoteProtocol.Message message) {
        if (message instanceof RemoteProtocol.Ready) {
            ready.add(this);
        } else if (message instanceof RemoteProtocol.Refusal refusal) {
            throw new UserError("cannot play: " + refusal.cause());
        } else if (battle != null && message instanceof RemoteProtocol.Console line && line.battle() == battle.number) {
            battle.console.accept(line.text());
        } else if (battle != null && message instanceof RemoteProtocol.Result end && end.battle() == battle.number) {
            battle.outcome.add(Optional.of(end.outcome()));
            battle = null;
            playedAny = true;
        }
    }
}
