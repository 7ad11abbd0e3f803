package hardpoint.lab.replay;

import com.google.common.collect.Maps;
import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The mean of one figure for each battle. Parts learn as a battle goes on, so its rounds are not independent. */
record BattleMeans(Interval overall, Map<String, Interval> opponents) {

    static <T> BattleMeans of(
            List<T> battles, Function<T, RecordedOpponent> opponentOf, ToDoubleFunction<T> figure, Bounds bounds) {
        Function<List<T>, Estimate> meanOf =
                some -> Estimate.of(some.stream().mapToDouble(figure).toArray());
        Map<String, List<T>> byOpponent = RecordedOpponent.group(battles, opponentOf);
        List<List<T>> groups = List.copyOf(byOpponent.values());
        // One battle shows no spread of its own. The spread among all battles stands in for it, and errs on the wide
        // side.
        Estimate overall = groups.stream().anyMatch(group -> group.size() == 1)
                ? meanOf.apply(battles)
                : Estimate.sum(
                        groups.stream().map(meanOf).toList(),
                        index -> (double) groups.get(index).size() / battles.size());
        return new BattleMeans(
                overall.interval(bounds),
                new TreeMap<>(Maps.transformValues(
                        byOpponent, group -> meanOf.apply(group).interval(bounds))));
    }
}
