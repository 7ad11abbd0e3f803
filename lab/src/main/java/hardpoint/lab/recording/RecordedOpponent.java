package hardpoint.lab.recording;

import hardpoint.api.Arena;
import hardpoint.recording.RecordingFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Whom a recording is against, and on which field for how many rounds. Only battles that agree in all of it are pooled.
 *
 * @param key tells apart two robots of one name; empty in a recording of format 1
 */
public record RecordedOpponent(String name, String key, Arena arena) {

    private static final int SHOWN_KEY_LENGTH = 8;

    public static RecordedOpponent of(Recording recording) {
        RecordingFile content = recording.content();
        return new RecordedOpponent(recording.opponent(), content.names().opponentKey(), content.arena());
    }

    /** Groups battles by opponent, in their own order. A label adds to the name what sets it apart from the others. */
    public static <T> Map<String, List<T>> group(List<T> battles, Function<T, RecordedOpponent> opponentOf) {
        List<RecordedOpponent> all = battles.stream().map(opponentOf).distinct().toList();
        return battles.stream()
                .collect(Collectors.groupingBy(
                        battle -> opponentOf.apply(battle).labelAmong(all), LinkedHashMap::new, Collectors.toList()));
    }

    public String labelAmong(List<RecordedOpponent> all) {
        List<RecordedOpponent> namesakes =
                all.stream().filter(other -> other.name.equals(name)).toList();
        String label = name;
        if (!key.isEmpty() && namesakes.stream().anyMatch(other -> !other.key.isEmpty() && !other.key.equals(key))) {
            label += " [" + key.substring(0, SHOWN_KEY_LENGTH) + "]";
        }
        if (namesakes.stream().anyMatch(other -> !other.arena.equals(arena))) {
            label +=
                    String.format(Locale.ROOT, " (%d-round, %.0fx%.0f)", arena.rounds(), arena.width(), arena.height());
        }
        return label;
    }
}
