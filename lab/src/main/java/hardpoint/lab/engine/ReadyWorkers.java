package hardpoint.lab.engine;

import hardpoint.assembly.UserError;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** The workers that can play now. One that is still starting, or waiting in a cluster's queue, is not among them. */
public final class ReadyWorkers {
    private final Set<BattleWorker> ready = new HashSet<>();
    private final Deque<BattleWorker> free = new ArrayDeque<>();
    private final Map<String, String> failures = new LinkedHashMap<>();
    private final Set<String> reported = new HashSet<>();
    private int possible;

    /** @param possible how many there would be if all had started */
    public ReadyWorkers(int possible) {
        this.possible = possible;
    }

    public synchronized int count() {
        return ready.size();
    }

    public synchronized void add(BattleWorker worker) {
        ready.add(worker);
        free.addLast(worker);
        notifyAll();
    }

    public synchronized void remove(BattleWorker worker) {
        ready.remove(worker);
        free.remove(worker);
    }

    /** Notes that one of a command's workers will not be started again. */
    public synchronized void giveUp(String command, String cause) {
        possible--;
        failures.putIfAbsent(command, cause);
        notifyAll();
    }

    /** Waits for a free worker, and takes the one that finished last, since its robots are the warmest. */
    public synchronized BattleWorker take() throws InterruptedException {
        while (free.isEmpty()) {
            if (possible == 0) {
                throw new UserError("no worker is left: " + String.join("\n", failures.values()));
            }
            wait();
        }
        failures.forEach((command, cause) -> {
            if (reported.add(command)) {
                LoggerFactory.getLogger(ReadyWorkers.class).warn("going on with fewer workers: {}", cause);
            }
        });
        return free.removeFirst();
    }

    public synchronized void release(BattleWorker worker) {
        if (ready.contains(worker)) {
            free.addFirst(worker);
            notifyAll();
        }
    }
}
