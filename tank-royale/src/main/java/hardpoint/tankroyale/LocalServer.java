package hardpoint.tankroyale;

import hardpoint.assembly.UserError;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import org.apache.commons.lang3.SystemUtils;

/** The user's server and the bots that join it, as processes that end with this one. Only this machine can reach it. */
final class LocalServer implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(30);

    final URI address;
    final String secret = UUID.randomUUID().toString();
    /** Each with the name by which to speak of it. */
    private final Map<Process, String> processes = new ConcurrentHashMap<>();

    private final Thread atExit = new Thread(this::stop);

    LocalServer(Path jar) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        address = URI.create("ws://127.0.0.1:" + port);
        ProcessBuilder server = new ProcessBuilder(
                java(),
                "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Djava.nio.channels.spi.SelectorProvider=" + LoopbackProvider.class.getName(),
                "-D" + LoopbackProvider.PORT_PROPERTY + "=" + port,
                "-cp",
                jar + File.pathSeparator + BotFolder.jarOf(LoopbackProvider.class.getName()),
                mainClass(jar),
                "--port=inherit",
                "--tps=-1",
                "--bot-secrets=" + secret,
                "--controller-secrets=" + secret);
        Runtime.getRuntime().addShutdownHook(atExit);
        start(server, "the server " + jar);
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private static String mainClass(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            return Optional.ofNullable(file.getManifest())
                    .map(manifest -> manifest.getMainAttributes().getValue("Main-Class"))
                    .orElseThrow(() -> new UserError(jar + " is no program; give the JAR of Tank Royale's server"));
        } catch (IOException problem) {
            throw UserError.cannot("open the JAR", jar, problem);
        }
    }

    private void start(ProcessBuilder command, String name) throws IOException {
        command.environment().putAll(Map.of("SERVER_URL", address.toString(), "SERVER_SECRET", secret));
        processes.put(
                command.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start(),
                name);
    }

    /** Waits until the server answers. */
    SocketConnection connect() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TIME_TO_START.toNanos();
        while (true) {
            try {
                return new SocketConnection(address);
            } catch (IOException notYet) {
                if (ended().isPresent() || System.nanoTime() > deadline) {
                    throw notYet;
                }
                Thread.sleep(100);
            }
        }
    }

    /** @param booter Tank Royale's own, which can also start a bot that has no script */
    void startBot(Path folder, Optional<Path> booter) throws IOException {
        Path bot = folder.toAbsolutePath().normalize();
        Path script = bot.resolve(bot.getFileName() + (SystemUtils.IS_OS_WINDOWS ? ".cmd" : ".sh"));
        if (booter.isEmpty() && Files.notExists(script)) {
            throw new UserError(
                    folder + " has no " + script.getFileName() + "; to start it without one, give --booter");
        }
        List<String> command = booter.map(
                        jar -> List.of(java(), "-jar", jar.toAbsolutePath().toString(), "boot", bot.toString()))
                .orElse(
                        SystemUtils.IS_OS_WINDOWS
                                ? List.of("cmd", "/c", script.toString())
                                : List.of("bash", script.toString()));
        start(new ProcessBuilder(command).directory(bot.toFile()), "the bot " + folder);
    }

    /** A process that has ended, by its name. */
    Optional<String> ended() {
        return processes.entrySet().stream()
                .filter(each -> !each.getKey().isAlive())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private void stop() {
        for (Process process : processes.keySet()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(atExit);
    }
}
