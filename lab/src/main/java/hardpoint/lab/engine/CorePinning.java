package hardpoint.lab.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pins workers to cores, on Linux. A battle's threads take strict turns, and handing over on one core is several
 * times cheaper than waking another.
 */
final class CorePinning {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");
    private static final String ALLOWED = "Cpus_allowed_list:";

    private CorePinning() {}

    /** What to put before a worker's command; nothing where pinning is not to be had. */
    static List<String> prefix(int worker) throws IOException {
        Path status = Path.of("/proc/self/status");
        if (!Files.isExecutable(TASKSET) || !Files.isReadable(status)) {
            return List.of();
        }
        List<Integer> cores = Files.readAllLines(status).stream()
                .filter(line -> line.startsWith(ALLOWED))
                .flatMap(line -> parse(line.substring(ALLOWED.length()).strip()).stream())
                .toList();
        if (cores.isEmpty()) {
            return List.of();
        }
        // Each run starts at a different core, so that small runs side by side do not pile onto the first.
        int core = cores.get((int) ((ProcessHandle.current().pid() + worker) % cores.size()));
        return List.of(TASKSET.toString(), "-c", Integer.toString(core));
    }

    /** Reads a list such as "0-3,8". */
    static List<Integer> parse(String list) {
        return Arrays.stream(list.split(","))
                .map(range -> range.split("-"))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .toList();
    }
}
