package hardpoint.lab.tune;

import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.Opposition;
import java.nio.file.Path;
import java.util.List;

/** A recording's file, and whom it is against. */
public record RecordedBattle(Path file, Opposition opposition) {
    /** Copies count once, or a result could be confirmed on the battle that it was found on. */
    public static List<RecordedBattle> distinct(List<Path> files, Tasks tasks) {
        return Recording.readDistinct(
                files, tasks, (file, recording) -> new RecordedBattle(file, Opposition.of(recording)));
    }

    public static List<Opposition> oppositions(List<RecordedBattle> battles) {
        return battles.stream().map(RecordedBattle::opposition).toList();
    }
}
