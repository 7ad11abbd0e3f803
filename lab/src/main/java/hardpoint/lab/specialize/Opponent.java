package hardpoint.lab.specialize;

import java.nio.file.Path;
import hardpoint.plan.Variant;
import org.hipparchus.stat.StatUtils;
import java.util.List;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import hardpoint.lab.recording.Recording;
import java.io.IOException;
import hardpoint.memory.OpponentMemory;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.league.Schedule;
import hardpoint.assembly.loadout.Loadout;
/** One opponent of the search: the battles against it, and the memory that was trained on them. */
final class Opponent {
    /** Below this share, no table could gain enough to be worth its battles. */
    static final double LEAST_CONCEDED = 1;
    /** After this many battles that did not count, no more are started. */
    private static final int MAX_LOST_BATTLES = 3;

    final Schedule.Pairing pairing;
    private final Path folder;
    private final List<List<Notes.Trial>> earlier;
    private Notes notes;
    private int lostBattles;
    private boolean failed;

    /** @param earlierFolders of the searches with other bases */
    Opponent(Schedule.Pairing pairing, Path folder, List<Path> earlierFolders) {
        this.pairing = pairing;
        this.folder = folder;
        notes = Notes.read(folder);
        earlier = earlierFolders.stream().map(Notes::read).flatMap(Notes::series).toList();
    }

    String name() {
        return pairing.label();
    }

    List<Notes.Trial> trials() {
        return notes.trials();
    }

    ModeEffects.Battles battles() {
        return new ModeEffects.Battles(trials(), earlier);
    }

    double secondsSpent() {
        return notes.seconds();
    }

    /** On one worker. */
    double secondsABattle() {
        return trials().stream().mapToDouble(Notes.Trial::seconds).average().orElse(0);
    }

    /** By the better half of its battles, since the rest tried modes that will not be kept. */
    double conceded() {
        double[] shares = trials().stream().mapToDouble(Notes.Trial::share).sorted().toArray();
        return 100 - StatUtils.mean(shares, shares.length / 2, shares.length - shares.length / 2);
    }

    void add(List<Notes.Trial> trials, double seconds) {
        notes = notes.with(trials, seconds);
        notes.write(folder);
    }

    /** @param ownFault whether the base or a candidate spoilt it */
    void lostABattle(boolean ownFault) {
        lostBattles++;
        failed |= ownFault;
    }

    boolean hasFailed() {
        return failed;
    }

    boolean isOpen() {
        return !failed && lostBattles < MAX_LOST_BATTLES;
    }

    boolean allows(Mode mode) {
        return !mode.equals(Mode.MEMORY) || memoryBytes() > 0;
    }

    Map<String, Object> table(List<Mode> modes) {
        return Loadout.merge(modes.stream()
                .map(mode -> mode.equals(Mode.MEMORY)
                        ? Map.<String, Object>of("memory", memoryFile().toString())
                        : mode.table())
                .toList());
    }

    private Path memoryFile() {
        return folder.resolve("learned" + OpponentMemory.ENDING);
    }

    long memoryBytes() {
        return memoryFile().toFile().length();
    }

    Path recordingFile(int number) {
        return folder.resolve(number + Recording.ENDING);
    }

    List<Path> recordings() {
        return Files.isDirectory(folder) ? UserFiles.list(folder, Recording.ENDING) : List.of();
    }

    /**
     * Adds the recordings to the memory, and deletes them. A robot with memory drives where the recorded enemy did not
     * aim, so it learns again from the battles that it fought with it, as in DAgger (Ross, Gordon and Bagnell, 2011).
     */
    void learn(Loadout base) throws IOException {
        for (Path file : recordings()) {
            if (!failed && !trials().isEmpty() && conceded() >= LEAST_CONCEDED) {
                byte[] known = memoryBytes() > 0
                        ? Files.readAllBytes(memoryFile())
                        : base.plan().variantFor(name()).map(Variant::memory).orElse(new byte[0]);
                Recording recording = Recording.read(file);
                new MemoryTrainer(recording.loadout(file, base.catalog()))
                        .train(recording, known.length == 0 ? Optional.empty() : Optional.of(OpponentMemory.read(known)))
                        .ifPresent(memory -> UserFiles.write(memoryFile(), out -> out.write(memory.toBytes())));
            }
            Files.delete(file);
        }
    }
}
