package hardpoint.lab.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pins one run's workers to cores, on Linux. A battle's threads take strict turns, and handing over on one core is
 * several times cheaper than waking another.
 */
public final class CorePinning {
    private static final Path TASKSET = Path.of("/usr/bin/taskset");
    private static final String ALLOWED = "Cpus_allowed_list:";
    private static final String LAB = "hardpoint.lab.cli.Main";

    private CorePinning() {}

    /** What to put before a worker's command; nothing where pinning is not to be had. */
    public static List<String> prefix(List<Integer> cores, int worker) {
        return cores.isEmpty() || !Files.isExecutable(TASKSET)
                ? List.of()
                : List.of(TASKSET.toString(), "-c", String.valueOf(cores.get(worker % cores.size())));
    }

    /** The cores for a run's workers. Ask once, so that a worker that is replaced gets its core back. */
    public static List<Integer> besideOtherRuns(int workers) {
        ProcessHandle self = ProcessHandle.current();
        List<Integer> taken = new ArrayList<>();
        int earlierRuns = 0;
        for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
            String command = process.info().commandLine().orElse("");
            if (command.contains(Engine.WORKER)) {
                taken.addAll(allowedCores(process));
            }
            if (command.contains(LAB) && process.pid() < self.pid()) {
                earlierRuns++;
            }
        }
        return order(allowedCores(self), taken, workers * earlierRuns);
    }

    /**
     * The cores with the fewest workers of other runs come first. Runs that start together cannot see each other's
     * workers yet, so among equals each skips as many cores as the runs before it would take.
     */
    static List<Integer> order(List<Integer> allowed, List<Integer> taken, int skipped) {
        List<Integer> ordered = new ArrayList<>(allowed);
        Collections.rotate(ordered, -skipped);
        ordered.sort(Comparator.comparingInt(core -> Collections.frequency(taken, core)));
        return ordered;
    }

    public static List<Integer> allowedCores(ProcessHandle process) {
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
