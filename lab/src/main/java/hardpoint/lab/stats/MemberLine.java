package hardpoint.lab.stats;

import hardpoint.api.MemberStats;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A member of a part such as the ensemble, over many battles.
 *
 * @param weight its mean at the end of a battle
 */
public record MemberLine(String name, double weight, double microsATurn) {
    /** @param turns of all those battles */
    public static List<MemberLine> of(Stream<MemberStats> members, long turns) {
        return members
                .collect(Collectors.groupingBy(MemberStats::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(all -> new MemberLine(
                        all.get(0).name(),
                        all.stream().collect(Collectors.averagingDouble(MemberStats::weight)),
                        all.stream().mapToLong(MemberStats::nanos).sum() / 1000.0 / turns))
                .toList();
    }
}
