package hardpoint.lab.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Hands out battles so that a worker stays with one group of them, whose robots it has warm. It counts on the next
 * battle going to the worker that finished last. At the end, workers share the groups that are left.
 */
final class BattleQueue<T> {
    private final Function<T, Object> groupOf;
    private final Map<Object, Deque<T>> notBegun = new LinkedHashMap<>();
    private final Map<Object, Deque<T>> begun = new LinkedHashMap<>();
    private Optional<Object> lastFinished = Optional.empty();

    /** Groups begin in the order of their first battles. */
    BattleQueue(List<T> battles, Function<T, Object> groupOf) {
        this.groupOf = groupOf;
        battles.forEach(battle -> notBegun.computeIfAbsent(groupOf.apply(battle), group -> new ArrayDeque<>())
                .add(battle));
    }

    void finished(T battle) {
        lastFinished = Optional.of(groupOf.apply(battle));
    }

    /** Drops the battles that it passes over as not wanted. */
    Optional<T> next(Predicate<T> wanted) {
        Optional<T> battle = take();
        while (battle.isPresent() && !wanted.test(battle.get())) {
            finished(battle.get());
            battle = take();
        }
        return battle;
    }

    private Optional<T> take() {
        Optional<Object> group = lastFinished
                .filter(begun::containsKey)
                .or(() -> first(notBegun))
                .or(() -> first(begun));
        lastFinished = Optional.empty();
        return group.map(key -> {
            Deque<T> battles = Optional.ofNullable(notBegun.remove(key)).orElseGet(() -> begun.remove(key));
            T battle = battles.removeFirst();
            if (!battles.isEmpty()) {
                begun.put(key, battles);
            }
            return battle;
        });
    }

    private Optional<Object> first(Map<Object, Deque<T>> groups) {
        return groups.keySet().stream().findFirst();
    }
}
