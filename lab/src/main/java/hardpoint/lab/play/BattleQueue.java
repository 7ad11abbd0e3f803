package hardpoint.lab.play;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Hands out battles so that a worker stays with one group of them, whose robots it has warm. It counts on the next
 * battle going to the worker that finished last. At the end, workers share the groups that are left.
 */
final class BattleQueue<T> {
    private final Function<T, Object> groupOf;
    /** A group goes to the back with each battle that it gives, so those that have not begun come first. */
    private final ListMultimap<Object, T> groups = LinkedListMultimap.create();

    private @Nullable Object lastFinished;

    /** Groups begin in the order of their first battles. */
    BattleQueue(List<T> battles, Function<T, Object> groupOf) {
        this.groupOf = groupOf;
        battles.forEach(battle -> groups.put(groupOf.apply(battle), battle));
    }

    void finished(T battle) {
        lastFinished = groupOf.apply(battle);
    }

    /** Drops the battles that it passes over as not wanted. */
    Optional<T> next(Predicate<T> wanted) {
        while (!groups.isEmpty()) {
            Object group = groups.containsKey(lastFinished)
                    ? lastFinished
                    : groups.keySet().iterator().next();
            List<T> battles = groups.removeAll(group);
            groups.putAll(group, battles.subList(1, battles.size()));
            if (wanted.test(battles.get(0))) {
                lastFinished = null;
                return Optional.of(battles.get(0));
            }
            lastFinished = group;
        }
        return Optional.empty();
    }
}
