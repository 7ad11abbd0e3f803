package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import java.util.ArrayList;
import java.util.List;

/** Recorded battles, every third kept apart from a search so that it can judge the result. */
public record HoldoutSplit<T>(List<T> search, List<T> keptApart) {
    /** Takes what each recording yielded. Files are in order of opponent, so three seasons put each on both sides. */
    public static <T> HoldoutSplit<T> of(List<List<T>> byRecording) {
        HoldoutSplit<T> split = new HoldoutSplit<>(new ArrayList<>(), new ArrayList<>());
        List<List<T>> useful =
                byRecording.stream().filter(items -> !items.isEmpty()).toList();
        for (int index = 0; index < useful.size(); index++) {
            (index % 3 == 1 ? split.keptApart : split.search).addAll(useful.get(index));
        }
        if (split.search.isEmpty() || split.keptApart.isEmpty()) {
            throw new UserError(
                    "this needs at least two recordings with shots to learn from, so that one can be kept apart");
        }
        return split;
    }

    public String describe() {
        return "on " + keptApart.size() + " recorded battles kept apart from the " + search.size() + " of the search";
    }
}
