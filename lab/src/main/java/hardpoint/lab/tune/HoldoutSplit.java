package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.lab.stats.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Recorded battles, every third kept apart from a search so that the result can be measured on them. */
record HoldoutSplit<T>(List<T> search, List<T> keptApart) {

    private static final int MIN_RECORDINGS_TO_CONFIRM = 3 * Judgement.MIN_PAIRS - 1;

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

    String describe() {
        return "on " + keptApart.size() + " recorded battles kept apart from the " + search.size() + " of the search"
                + (keptApart.size() < Judgement.MIN_PAIRS
                        ? "; confirming a gain takes at least " + MIN_RECORDINGS_TO_CONFIRM + " recordings"
                        : "");
    }
}
