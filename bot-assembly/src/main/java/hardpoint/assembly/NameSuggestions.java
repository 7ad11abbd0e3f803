package hardpoint.assembly;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a mistyped name was meant to be. */
public final class NameSuggestions {
    private static final int MOST_TO_LIST = 20;

    private NameSuggestions() {}

    /** A clause to append to an error: the nearest name if one is near, or else all of them if they are few. */
    public static String hint(String typed, Collection<String> names) {
        LevenshteinDistance distance = new LevenshteinDistance(Math.max(2, typed.length() / 3));
        String lower = typed.toLowerCase(Locale.ROOT);
        return names.stream()
                .sorted()
                .map(name -> Map.entry(name, distance.apply(lower, name.toLowerCase(Locale.ROOT))))
                .filter(candidate -> candidate.getValue() >= 0)
                .min(Map.Entry.comparingByValue())
                .map(nearest -> "; did you mean \"" + nearest.getKey() + "\"?")
                .orElse(
                        names.isEmpty() || names.size() > MOST_TO_LIST
                                ? ""
                                : "; choose from " + String.join(", ", new TreeSet<>(names)));
    }
}
