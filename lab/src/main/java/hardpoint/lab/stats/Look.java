package hardpoint.lab.stats;

import java.util.List;
import java.util.stream.Stream;

/** How many battles A and B have had against each opponent when a comparison looks at its results. */
public record Look(List<Integer> a, List<Integer> b) {
    int total() {
        return Stream.concat(a.stream(), b.stream()).mapToInt(Integer::intValue).sum();
    }
}
