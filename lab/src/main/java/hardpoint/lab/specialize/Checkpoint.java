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
    static final String FILE = "notes.json";
    private static final int VERSION = 2;

    /** How far the runs have got. */
    static final class Clock {
        /** In seconds. */
        public double spent;
        /** The seconds that one round of a battle has lately taken; 0 before the first. */
        public double aRound;
    }

    /** One battle of the search. */
    record Trial(List<String> labels, double share) {}

    static Checkpoint read(Path file) {
        if (Files.notExists(file)) {
            return new Checkpoint(
                    VERSION, new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>(), new Clock());
        }
        try {
            Checkpoint saved = Json.read(Files.readString(file), Checkpoint.class);
            if (saved.version < 1 || saved.version > VERSION) {
                throw new UserError(
                        file + " is of format " + saved.version + ", and this Hardpoint reads up to format " + VERSION);
            }
            // Earlier versions wrote NaN for a battle that did not count.
            saved.shares.values().forEach(shares -> shares.removeIf(share -> share.isNaN()));
            return new Checkpoint(VERSION, saved.shares, saved.stages, saved.trials, saved.clock);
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
