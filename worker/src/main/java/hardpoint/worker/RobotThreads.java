package hardpoint.worker;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads of the robots in the battle under way. The engine names a robot's thread and thread group after it. */
final class RobotThreads {
    private static final long INTERRUPT_EVERY_MILLIS = 100;

    private volatile Map<String, Integer> placeByName = Map.of();

    /**
     * Numbers copies as the engine will, since a robot can hang before the engine has told any name.
     *
     * @param names each robot's class and version, with every member of a team
     * @param places the place in the request of each
     */
    void expect(List<String> names, List<Integer> places) {
        Map<String, Integer> numbered = new HashMap<>();
        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            int copy = Collections.frequency(names.subList(0, index + 1), name);
            numbered.put(Collections.frequency(names, name) == 1 ? name : name + " (" + copy + ")", places.get(index));
        }
        placeByName = numbered;
    }

    /** A robot that is taking its turn. In a melee a healthy one may be too, so the last suspect comes first. */
    Optional<Suspect> busy(@Nullable Suspect last) {
        Map<String, Integer> places = placeByName;
        return Stream.of(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false))
                .filter(thread -> !isBetweenTurns(thread.getStackTrace()))
                .flatMap(thread -> Stream.ofNullable(places.get(thread.getThreadName()))
                        .map(place -> Suspect.at(thread.getThreadName(), place, thread.getStackTrace())))
                .max(Comparator.comparing(
                        suspect -> last != null && suspect.robot().equals(last.robot())));
    }

    static boolean isBetweenTurns(StackTraceElement[] frames) {
        return Stream.of(frames).anyMatch(frame -> frame.getClassName().endsWith(".RobotPeer"));
    }

    /** The threads that the caller's own thread group holds, which for the battle's thread include the robots'. */
    static Stream<Thread> all() {
        Thread[] threads = new Thread[2 * Thread.activeCount() + 16];
        return Arrays.stream(threads, 0, Thread.enumerate(threads));
    }

    /** Interrupts every robot's threads until they end. Returns a robot that has one left when the time is up. */
    Optional<Suspect> stop(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (Thread thread : all().toList()) {
            ThreadGroup group = thread.getThreadGroup();
            Integer place = group == null ? null : placeByName.get(group.getName());
            while (place != null && thread.isAlive()) {
                if (System.nanoTime() - deadline > 0) {
                    return Optional.of(
                            Suspect.at(Objects.requireNonNull(group).getName(), place, thread.getStackTrace()));
                }
                thread.interrupt();
                thread.join(INTERRUPT_EVERY_MILLIS);
            }
        }
        return Optional.empty();
    }
}
