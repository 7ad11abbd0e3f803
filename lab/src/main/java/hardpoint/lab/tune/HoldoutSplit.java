package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Recorded battles, every third kept apart from a search so that the result can be measured on them. */
record HoldoutSplit<T>(List<T> search, List<T> keptApart) {
    /** Fewer gains than this say too little about their own spread. */
    private static final int MIN_BATTLES_TO_CONFIRM = 3;

    private static final int MIN_RECORDINGS_TO_CONFIRM = 3 * MIN_BATTLES_TO_CONFIRM - 1;

    /**
     * Files are in order of opponent, so three seasons put each opponent on both sides.
     *
     * @param byRecording what each recording yielded, if anything
     */
    static <T> HoldoutSplit<T> of(List<Optional<T>> byRecording) {
        HoldoutSplit<T> split = new HoldoutSplit<>(new ArrayList<>(), new ArrayList<>());
        List<T> useful = byRecording.stream().flatMap(Optional::stream).toList();
        for (int index = 0; index < useful.size(); index++) {
            (index % 3 == 1 ? split.keptApart : split.search).add(useful.get(index));
        }
        if (split.keptApart.isEmpty()) {
            throw new UserError("this needs at least two different recordings in which the part has shots to learn"
                    + " from, so that one can be kept apart; " + useful.size() + " of these did");
        }
        return split;
    }

    /** The mean of one gain for each battle. A part learns as a battle goes on, so its rounds are not independent. */
    static Interval meanGain(List<Double> gains, Bounds bounds) {
        Estimate mean =
                Estimate.of(gains.stream().mapToDouble(Double::doubleValue).toArray());
        return gains.size() < MIN_BATTLES_TO_CONFIRM ? new Interval(mean.mean(), null) : mean.interval(bounds);
    }

    String describe() {
        return "on " + keptApart.size() + " recorded battles kept apart from the " + search.size() + " of the search"
                + (keptApart.size() < MIN_BATTLES_TO_CONFIRM
                        ? "; confirming a gain takes at least " + MIN_RECORDINGS_TO_CONFIRM + " recordings"
                        : "");
    }
}
