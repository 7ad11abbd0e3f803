package hardpoint.lab.specialize;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import hardpoint.lab.stats.Scores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The battles that one base has fought against one opponent in the search, saved after each so that a run can resume.
 *
 * @param seconds of the budget that went on this opponent
 * @param shares only in formats 1 and 2: of short battles, by what was tried in them
 */
record Notes(int version, List<Trial> trials, double seconds, Map<String, List<Double>> shares) {
    private static final String FILE = "notes.json";
    private static final int VERSION = 3;
    private static final String SHORT_BATTLE = "(parts|loadouts)(: |$)";

    /**
     * One battle.
     *
     * @param labels of its modes
     * @param dealt our bullet damage a round
     */
    record Trial(List<String> labels, double share, double dealt, double seconds) {
        Trial {
            labels = List.copyOf(labels);
        }
    }

    Notes {
        trials = List.copyOf(trials);
        shares = Objects.requireNonNullElse(shares, Map.of());
    }

    static Notes read(Path folder) {
        Path file = folder.resolve(FILE);
        if (Files.notExists(file)) {
            return new Notes(VERSION, List.of(), 0, Map.of());
        }
        try {
            Notes saved = Json.read(Files.readString(file), Notes.class);
            if (saved.version < 1 || saved.version > VERSION) {
                throw new UserError(
                        file + " is of format " + saved.version + ", and this Hardpoint reads up to format " + VERSION);
            }
            return saved;
        } catch (IOException problem) {
            throw new UserError("cannot resume from " + file + "; delete it to start again", problem);
        }
    }

    /** Sets of battles whose shares can be compared with each other. */
    Stream<List<Trial>> series() {
        List<Trial> shortBattles = new ArrayList<>();
        shares.forEach((tried, scores) -> {
            String label = tried.replaceFirst(SHORT_BATTLE, "");
            if (!label.equals(tried)) {
                Scores.counted(scores).forEach(share -> shortBattles.add(new Trial(List.of(label), share, 0, 0)));
            }
        });
        return Stream.of(trials, shortBattles).filter(battles -> !battles.isEmpty());
    }

    Notes with(List<Trial> more, double spent) {
        return new Notes(VERSION, Stream.concat(trials.stream(), more.stream()).toList(), seconds + spent, shares);
    }

    void write(Path folder) {
        UserFiles.writeText(folder.resolve(FILE), Json.write(this));
    }
}
