package hardpoint.lab.engine;

import com.google.common.base.Joiner;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.TempFolder;
import hardpoint.lab.installed.RobocodeInstall;
import hardpoint.lab.installed.WorkerJava;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.EngineAgent;
import hardpoint.worker.EngineHome;
import hardpoint.worker.RemovedCalls;
import hardpoint.worker.Worker;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How to start a worker.
 *
 * @param installed the user's own Robocode folder, in place of the embedded engine
 * @param debugPort where a worker waits for a debugger before it starts
 * @param allRobotsTrusted whether other people's robots may run where there is no sandbox
 */
public record Engine(
        InstallPaths home,
        Optional<Path> installed,
        Mode mode,
        OptionalInt debugPort,
        WorkerJava java,
        boolean allRobotsTrusted) {
    public Engine(InstallPaths home, Optional<Path> installed, Mode mode) {
        this(home, installed, mode, OptionalInt.empty(), WorkerJava.find(), false);
    }

    /** The conditions that battles run under. */
    public enum Mode {
        /** As fast as can be, with a turn limit so loose that load does not move scores. */
        LAB,
        /** The same, with every robot's classes loaded afresh for each battle. */
        COLD,
        /** A RoboRumble client's turn limit, heap and JVM. */
        RUMBLE,
        /** The same, with the engine's idle waits left in: the baseline that the lab's speed is measured against. */
        STOCK;

        boolean isLab() {
            return this == LAB || this == COLD;
        }
    }

    /** Only this machine may attach, since a debugger can run any code. */
    public static final String DEBUG_HOST = "127.0.0.1";
    /** Stands in for no limit at all while a person sits at a breakpoint. */
    public static final Duration DEBUG_TIME_LIMIT = Duration.ofDays(30);

    static final String WORKER = "hardpoint-worker";
    private static final long LOOSE_TURN_NANOS = 100_000_000;
    /**
     * The steps of a turn, which the JIT compiler would otherwise compile again inside each caller. Lower limits for all
     * inlining save more at first, but make some robots 1.6 times slower for good.
     */
    private static final List<String> NOT_INLINED = List.of(
            "net.sf.robocode.battle.Battle::*",
            "net.sf.robocode.battle.snapshot.*::<init>",
            "net.sf.robocode.*::executeImpl",
            "net.sf.robocode.*::perform*",
            "net.sf.robocode.*::processEvents",
            "net.sf.robocode.*::dispatch",
            "net.sf.robocode.*::onTurnEnded",
            "net.sf.robocode.*::update",
            "java.util.Collections::shuffle",
            "hardpoint.worker.TurnHandover::*");

    /** Refuses to run other people's code unguarded. A sample is known by its JAR's contents, not by its name. */
    public void checkTrusted(BattleRequest request) {
        if (java.sandbox() || allRobotsTrusted) {
            return;
        }
        String samples = Digest.ofFile(home.samples());
        List<String> others = request.entrants().stream()
                .filter(entrant -> !entrant.own())
                .flatMap(entrant -> entrant.robots().stream())
                .filter(robot -> !robot.own() && !robot.digest().equals(samples))
                .map(BattleRequest.RobotJar::className)
                .distinct()
                .toList();
        if (!others.isEmpty()) {
            throw new UserError(String.join(", ", others) + " would run without Robocode's sandbox, and could do"
                    + " whatever you can. Only the built-in samples and your loadouts run so unasked."
                    + " Add --no-sandbox if you trust every robot in the run, or " + java.howToGetSandbox());
        }
    }

    /** Tells results apart by what produced them. */
    public String key() {
        String jars = jars().stream().map(Digest::ofFile).collect(Collectors.joining());
        return Digest.ofText(java.sandbox() ? jars : jars + " without the sandbox") + " "
                + mode.name().toLowerCase(Locale.ROOT);
    }

    private OptionalLong turnLimitNanos() {
        if (debugPort.isPresent()) {
            return OptionalLong.of(DEBUG_TIME_LIMIT.toNanos());
        }
        return mode.isLab() ? OptionalLong.of(LOOSE_TURN_NANOS) : OptionalLong.empty();
    }

    /** A user's engine keeps the wait that a pinned core makes frequent, so it is not pinned. */
    boolean pinsToCore() {
        return mode.isLab() && installed.isEmpty() && debugPort.isEmpty();
    }

    /** A RoboRumble client has half as much for duels as for melees. */
    String heap(int entrants) {
        return !mode.isLab() && entrants == 2 ? "-Xmx512m" : "-Xmx1g";
    }

    /**
     * Makes a worker's folder, with its own copies of the JARs. Robocode takes its own paths apart as text, and fails
     * on many characters that the name of an install's folder may have.
     */
    EngineHome createHome() {
        List<Path> jars = new ArrayList<>(jars());
        Stream.of(WORKER, "asm", "asm-tree").map(home::library).forEach(jars::add);
        if (installed.isEmpty()) {
            // Robocode ships Kotlin's library. It is kept out of the key, since it changes no other robot's battle.
            jars.addAll(UserFiles.list(home.engine().resolve("kotlin"), ".jar"));
        }
        try {
            return EngineHome.create(TempFolder.plainlyNamed(), turnLimitNanos(), jars);
        } catch (IOException problem) {
            throw TempFolder.unusable(problem);
        }
    }

    private List<EngineAgent.Change> changes() {
        List<EngineAgent.Change> changes = new ArrayList<>();
        if (mode.isLab() && installed.isEmpty()) {
            changes.add(EngineAgent.Change.FAST_HANDOVER);
        }
        // A debugger should show the classes as they were written.
        if (mode == Mode.LAB && installed.isEmpty() && debugPort.isEmpty()) {
            changes.add(EngineAgent.Change.WARM_ROBOTS);
        }
        if (mode != Mode.STOCK && installed.isEmpty()) {
            changes.add(EngineAgent.Change.SHORT_IDLE_WAITS);
        }
        if (java.version() >= RemovedCalls.FIRST_JDK_WITHOUT_THREAD_STOP) {
            changes.add(EngineAgent.Change.NO_THREAD_STOP);
        }
        if (!java.sandbox()) {
            changes.add(EngineAgent.Change.NO_SANDBOX);
        }
        return changes;
    }

    /** To be run in the worker's folder. */
    List<String> command(EngineHome workerHome, String heap) {
        List<String> command = new ArrayList<>();
        command.add(java.program().toString());
        if (java.sandbox()) {
            command.add("-Djava.security.manager=allow");
        }
        command.addAll(List.of(
                "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
                "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
                // The worker seeds the JDK's generators, and resets what the JDK keeps of a warm robot's enums.
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                // Standard output carries the replies.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable"));
        command.add(heap);
        debugPort.ifPresent(port -> command.add(
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=" + DEBUG_HOST + ":" + port));
        if (mode.isLab()) {
            command.addAll(
                    List.of("-Xms256m", "-Xmn64m", "-XX:+UseSerialGC", "-XX:+DisableExplicitGC", "-XX:-UsePerfData"));
            NOT_INLINED.forEach(method -> command.add("-XX:CompileCommand=dontinline," + method));
        }
        String changes = Joiner.on(',').join(changes());
        if (!changes.isEmpty()) {
            command.add("-javaagent:" + EngineHome.LIBS + "/" + WORKER + ".jar=" + changes);
        }
        String classPath = workerHome.folder().resolve(EngineHome.LIBS) + File.separator + "*";
        command.addAll(List.of(
                "-cp", classPath, Worker.class.getName(), workerHome.folder().toString(), changes));
        return command;
    }

    private List<Path> jars() {
        return installed.map(RobocodeInstall::jars).orElseGet(() -> UserFiles.list(home.engine(), ".jar"));
    }
}
