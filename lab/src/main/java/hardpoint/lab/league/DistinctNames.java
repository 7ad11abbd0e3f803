package hardpoint.lab.league;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells things of one name apart: the first keeps the name, and the next are "NAME #2", "NAME #3" and so on. */
public final class DistinctNames {
    private final Map<Object, String> byIdentity = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public String of(Object identity, String name) {
        return byIdentity.computeIfAbsent(identity, unused -> {
            String distinct = name;
            for (int number = 2; !taken.add(distinct); number++) {
                distinct = name + " #" + number;
            }
            return distinct;
        });
    }
}
