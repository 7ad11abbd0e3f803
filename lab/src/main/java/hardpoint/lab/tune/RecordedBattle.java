package hardpoint.lab.tune;

import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Opposition;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A recording's file, and whom it is against. */
public record RecordedBattle(Path file, Opposition opposition) {
    /** Copies count once, or a result could be confirmed on the battle that it was found on. */
    public static List<RecordedBattle> distinct(List<Path> files, Tasks tasks) {
        Map<String, RecordedBattle> battles = new LinkedHashMap<>();
        tasks.map(files, file -> {
                    Recording recording = Recording.read(file);
                    String content =
                            recording.turnCount() + " " + recording.turns().hashCode();
                    return Map.entry(content, new RecordedBattle(file, Opposition.of(recording)));
                })
                .forEach(entry -> battles.putIfAbsent(entry.getKey(), entry.getValue()));
        return List.copyOf(battles.values());
    }

    public static List<Opposition> oppositions(List<RecordedBattle> battles) {
        return battles.stream().map(RecordedBattle::opposition).toList();
    }
}
