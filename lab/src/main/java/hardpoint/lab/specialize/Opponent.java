package hardpoint.lab.specialize;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.hipparchus.stat.StatUtils;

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
        earlier =
                earlierFolders.stream().map(Notes::read).flatMap(Notes::series).toList();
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
        double[] shares =
                trials().stream().mapToDouble(Notes.Trial::share).sorted().toArray();
        return 100 - StatUtils.mean(shares, shares.length / 2, shares.length - shares.length / 2);
    }

    void add(List<Notes.Trial> trials, double seconds) {
        notes = notes.with(trials, seconds);
        notes.write(folder);
    }

    /** Files a recording under the latest trial. */
    void keep(Path recording) {
        try {
            Files.move(
                    recording,
                    folder.resolve((trials().size() - 1) + Recording.ENDING),
                    StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException problem) {
            throw UserError.cannot("write in", folder, problem);
        }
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
        return !mode.isMemory() || Files.exists(memoryFile(mode));
    }

    Map<String, Object> table(List<Mode> modes) {
        return Loadout.merge(modes.stream()
                .map(mode -> mode.isMemory()
                        ? Map.<String, Object>of("memory", memoryFile(mode).toString())
                        : mode.table())
                .toList());
    }

    private Path memoryFile(Mode mode) {
        return folder.resolve((mode.equals(Mode.MEMORY) ? "without-tactics" : "all") + OpponentMemory.ENDING);
    }

    long memoryBytes() {
        return memoryFile(Mode.MEMORY).toFile().length();
    }

    List<Path> recordings() {
        return Files.isDirectory(folder) ? UserFiles.list(folder, Recording.ENDING) : List.of();
    }

    /**
     * Adds the recordings to the memory, and deletes them. A robot with memory drives where the recorded enemy did not
     * aim, so it learns again from the battles that it fought with it, as in DAgger (Ross, Gordon and Bagnell, 2011).
     */
    void learn(VariantBuilder builder, List<Mode> modes) throws IOException {
        for (Path file : recordings()) {
            int number = NumberUtils.toInt(UserFiles.stem(file), Integer.MAX_VALUE);
            if (!failed && number < trials().size() && conceded() >= LEAST_CONCEDED) {
                Notes.Trial trial = trials().get(number);
                Map<String, Object> table = table(modes.stream()
                        .filter(mode ->
                                mode.appliesInTraining() && trial.labels().contains(mode.label()))
                        .toList());
                learn(Recording.read(file), trial, builder.base, builder.with(Map.of(name(), table)));
            }
            Files.delete(file);
        }
    }

    /** The tactics' memory is that of the best battle, and grows only from what they knew in it. */
    private void learn(Recording recording, Notes.Trial trial, Loadout base, Loadout learner) throws IOException {
        byte[] shipped = base.plan().variantFor(name()).map(Variant::memory).orElse(new byte[0]);
        Optional<OpponentMemory> all = read(Mode.TACTICS_MEMORY, shipped);
        Optional<OpponentMemory> known =
                trial.labels().contains(Mode.TACTICS_MEMORY.label()) ? all : read(Mode.MEMORY, shipped);
        Optional<OpponentMemory> trained = new MemoryTrainer(learner).train(recording, known);
        if (trained.isEmpty()) {
            return;
        }
        Predicate<PartMemory> ofTactic = part -> base.plan().base().tactics().stream()
                .anyMatch(tactic -> tactic.name().equals(part.part()));
        boolean best = trials().stream().noneMatch(other -> other.share() > trial.share());
        OpponentMemory others = trained.get().only(ofTactic.negate());
        OpponentMemory tactics = (best ? trained : all).orElse(others).only(ofTactic);
        UserFiles.write(memoryFile(Mode.MEMORY), out -> out.write(others.toBytes()));
        List<PartMemory> both = Stream.concat(others.partMemories().stream(), tactics.partMemories().stream())
                .toList();
        UserFiles.write(
                memoryFile(Mode.TACTICS_MEMORY),
                out -> out.write(new OpponentMemory(others.enemy(), others.worth(), both).toBytes()));
    }

    private Optional<OpponentMemory> read(Mode mode, byte[] otherwise) throws IOException {
        byte[] bytes = Files.exists(memoryFile(mode)) ? Files.readAllBytes(memoryFile(mode)) : otherwise;
        return bytes.length == 0 ? Optional.empty() : Optional.of(OpponentMemory.read(bytes));
    }
}
