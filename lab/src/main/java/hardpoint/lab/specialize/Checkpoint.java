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
 * @param shares of each battle played, by what was being tried; from version 2, NaN for one that did not count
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
    /** The keys of confirming battles in {@link #shares} begin so, and end in the robot's key. */
    private static final String CONFIRMATION = "proof: ";

    /** How far the runs have got. */
    static final class Clock {
        /** In seconds. */
        public double spent;
        /** The seconds that one round of a battle has lately taken; 0 before the first. */
        public double aRound;
        /** Numbers the battles, so that a seeded run never plays one twice. */
        public int battlesStarted;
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
            // A variant with no battle yet has not been tested, and takes its place when it is.
            saved.shares.values().removeIf(List::isEmpty);
            return new Checkpoint(VERSION, saved.shares, saved.stages, saved.trials, saved.clock);
        } catch (IOException problem) {
            throw new UserError("cannot resume from " + file + "; delete it to start again", problem);
        }
    }

    /** Without the battles that did not count, so that a later run plays them again. */
    List<Double> screeningShares(String key) {
        List<Double> kept = sharesOf(key);
        kept.removeIf(share -> share.isNaN());
        return kept;
    }

    private List<Double> sharesOf(String key) {
        return shares.computeIfAbsent(key, unused -> new ArrayList<>());
    }

    List<Double> confirmationShares(String robotKey) {
        return sharesOf(CONFIRMATION + robotKey);
    }

    /** 1 for the first variant that was tested against the base, 2 for the next, and so on. */
    int attemptOf(String variantKey, String baseKey) {
        return 1
                + (int) shares.keySet().stream()
                        .filter(key -> key.startsWith(CONFIRMATION) && !key.equals(CONFIRMATION + baseKey))
                        .takeWhile(key -> !key.equals(CONFIRMATION + variantKey))
                        .count();
    }

    void write(Path file, double spent) {
        clock.spent = spent;
        UserFiles.writeText(file, Json.write(this));
    }
}
