package hardpoint.lab.specialize;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that is known so far of one opponent, saved after each step so that a run can resume.
 *
 * @param shares of each battle played, by what was being tried
 * @param stages the changes that each finished stage came up with
 */
record Checkpoint(
        int version,
        Map<String, List<Double>> shares,
        Map<String, List<LoadoutChange>> stages,
        List<Trial> trials,
        Clock clock) {
    private static final int VERSION = 1;

    /** In seconds. */
    static final class Clock {
        public double spent;
        /** What one round of a battle has lately taken; 0 before the first. */
        public double aRound;
    }

    /** One battle of the race. */
    record Trial(List<String> labels, double share) {}

    static Checkpoint read(Path file) {
        if (Files.notExists(file)) {
            return new Checkpoint(
                    VERSION, new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>(), new Clock());
        }
        try {
            Checkpoint notes = Json.read(Files.readString(file), Checkpoint.class);
            if (notes.version != VERSION) {
                throw new UserError(
                        file + " is of format " + notes.version + ", and this Hardpoint reads format " + VERSION);
            }
            return notes;
        } catch (IOException problem) {
            throw new UserError("cannot resume from " + file + "; delete it to start again", problem);
        }
    }

    List<Double> sharesOf(String key) {
        return shares.computeIfAbsent(key, unused -> new ArrayList<>());
    }

    void write(Path file, double spent) {
        clock.spent = spent;
        UserFiles.writeText(file, Json.write(this));
    }
}
