package hardpoint.lab.replay;

import hardpoint.lab.recording.Recording;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The opponent of a recording. Two different robots may have one name. */
public record RecordedOpponent(String name, String key) {
    private static final int SHOWN_KEY_LENGTH = 8;

    static RecordedOpponent of(Recording recording) {
        return new RecordedOpponent(recording.opponent(), recording.opponentKey());
    }

    /** Each one's name, with the start of its key where it is known that several robots have that name. */
    public static Map<RecordedOpponent, String> labels(List<RecordedOpponent> opponents) {
        Map<String, Long> robotsByName = opponents.stream()
                .distinct()
                .filter(opponent -> !opponent.key.isEmpty())
                .collect(Collectors.groupingBy(RecordedOpponent::name, Collectors.counting()));
        return opponents.stream()
                .distinct()
                .collect(Collectors.toMap(
                        opponent -> opponent,
                        opponent -> opponent.key.isEmpty() || robotsByName.getOrDefault(opponent.name, 0L) < 2
                                ? opponent.name
                                : opponent.name + " [" + opponent.key.substring(0, SHOWN_KEY_LENGTH) + "]"));
    }
}
