package hardpoint.lab.engine;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Pins one run's workers to cores, on Linux. A battle's threads take strict turns, and handing over on one core is
 * several times cheaper than waking another.
 */
final class CorePinning {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");
    private static final String ALLOWED = "Cpus_allowed_list:";

    /** Chosen once, so that a worker that is replaced gets its core back. */
    private final Supplier<List<Integer>> cores;

    private CorePinning(Supplier<List<Integer>> choice) {
        cores = Suppliers.memoize(() -> Files.isExecutable(TASKSET) ? choice.get() : List.of());
    }

    /** For the workers of one process. */
    static CorePinning besideOtherRuns() {
        ProcessHandle self = ProcessHandle.current();
        return new CorePinning(() -> order(allowedCores(self), coresOfOtherWorkers(), self.pid()));
    }

    /** For remote workers, each a process of its own, which the lab numbers so that they differ. */
    static CorePinning byNumber() {
        return new CorePinning(() -> allowedCores(ProcessHandle.current()));
    }

    /** What to put before a worker's command; nothing where pinning is not to be had. */
    List<String> prefix(int worker) {
        List<Integer> ordered = cores.get();
        return ordered.isEmpty()
                ? List.of()
                : List.of(
                        TASKSET.toString(),
                        "-c",
                        ordered.get(Math.floorMod(worker, ordered.size())).toString());
    }

    private static List<Integer> coresOfOtherWorkers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(Engine.WORKER))
                .flatMap(process -> allowedCores(process).stream())
                .toList();
    }

    /**
     * The cores with the fewest workers of other runs come first. Runs that start together cannot see each other's
     * workers, so among equals each begins at a core of its own.
     */
    static List<Integer> order(List<Integer> allowed, List<Integer> taken, long pid) {
        List<Integer> ordered = new ArrayList<>(allowed);
        Collections.rotate(ordered, (int) pid);
        ordered.sort(Comparator.comparingInt(core -> Collections.frequency(taken, core)));
        return ordered;
    }

    private static List<Integer> allowedCores(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith(ALLOWED))
                    .flatMap(line -> parse(line.substring(ALLOWED.length()).strip()).stream())
                    .toList();
        } catch (IOException endedOrNotLinux) {
            return List.of();
        }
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
