package hardpoint.lab.specialize;

import com.google.common.base.Suppliers;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.DangerReplay;
import hardpoint.lab.replay.LoadoutTable;
import hardpoint.lab.replay.MemoryTrainer;
import hardpoint.lab.stats.Interval;
import hardpoint.memory.OpponentMemory;
import hardpoint.memory.PartMemory;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The stages of one opponent's search that rest on recordings: finding the causes, tuning, and training memory. */
final class RecordingStages {
    private static final double FIRST_RECORDINGS_UNTIL = 0.2;
    private static final double LATER_RECORDINGS_UNTIL = 0.45;
    /** The share of the budget within which a step of tuning may begin. */
    private static final double TUNING_SHARE = 0.04;

    private static final int FIRST_RECORDINGS = 4;
    private static final int LATER_RECORDINGS = 12;

    /** In the search's loss: about three times what memory gains. */
    private static final double HOPELESS_LAG = 0.8;

    private final VariantDraft start;
    private final Loadout loadout;
    private final Path folder;
    private final BudgetedBattles runner;
    private final Consumer<Checkpoint.Trial> trials;
    private final Supplier<Diagnosis> diagnosis = Suppliers.memoize(this::diagnose);

    /** @param trials takes each recorded battle, since its score is as good as any other to the search */
    RecordingStages(VariantDraft start, Path folder, BudgetedBattles runner, Consumer<Checkpoint.Trial> trials) {
        this.start = start;
        loadout = start.parts();
        this.folder = folder;
        this.runner = runner;
        this.trials = trials;
    }

    /** Whether there is time for recordings that an earlier run, with a smaller budget, went without. */
    boolean canRecordMore() {
        int lastBatch = (LATER_RECORDINGS - 1) / batchSize() * batchSize();
        return (filesIn(firstFolder()).size() < FIRST_RECORDINGS && runner.canRecord(FIRST_RECORDINGS_UNTIL))
                || (isSurfer()
                        && filesIn(laterFolder(lastBatch)).isEmpty()
                        && runner.canRecord(LATER_RECORDINGS_UNTIL));
    }

    List<LoadoutChange> suspected() {
        return SuspectedChanges.of(loadout, diagnosis.get(), start.builder().shippedLoadouts());
    }

    private Diagnosis diagnose() {
        int count = filesIn(firstFolder()).size();
        while (count < FIRST_RECORDINGS && runner.canRecord(FIRST_RECORDINGS_UNTIL)) {
            count += runner.workers();
            record(List.of(), Math.min(count, FIRST_RECORDINGS), firstFolder());
        }
        try (Tasks tasks = tasks()) {
            Diagnosis found = Diagnosis.of(filesIn(firstFolder()), loadout.catalog(), tasks);
            found.causes()
                    .forEach(cause -> LoggerFactory.getLogger(RecordingStages.class)
                            .info("  about {} APS goes because {}", new Interval(cause.aps(), null), cause.name()));
            return found;
        }
    }

    List<LoadoutChange> learned() {
        Diagnosis found = diagnosis.get();
        List<Path> recordings = filesIn(firstFolder());
        if (recordings.isEmpty()) {
            return List.of();
        }
        double until = runner.shareSpent() + TUNING_SHARE;
        OfflineTuner.Findings findings;
        try (Tasks tasks = tasks()) {
            findings = new OfflineTuner(loadout, start.builder().pool, recordings, tasks, () -> runner.until(until))
                    .run(found);
        }
        List<LoadoutChange> changes = new ArrayList<>(findings.changes());
        train(findings.learner(), recordings, Optional.empty())
                .map(memory -> memory.only(part -> !hasFailed(part)))
                .map(memory -> isSurfer() ? practise(findings, memory) : memory)
                .ifPresent(memory -> changes.addAll(offers(memory, findings.learner())));
        return changes;
    }

    /** Such a tactic would remember to give up, and then no battle could show what other settings of it do. */
    private boolean hasFailed(PartMemory tactic) {
        return diagnosis.get().isWorse(tactic.part(), loadout.plan().base());
    }

    private boolean isSurfer() {
        return DangerReplay.suits(LoadoutTable.top(loadout.plan()), loadout.catalog());
    }

    /**
     * A surfer with memory drives where the recorded enemy did not aim, and a learning gun follows it there. So the
     * memory is trained again on battles that were fought with it, as in DAgger (Ross, Gordon and Bagnell, 2011).
     */
    private OpponentMemory practise(OfflineTuner.Findings findings, OpponentMemory first) {
        PartSetPlan parts = loadout.plan().base();
        List<PartPlan> rivals = parts.tactics().stream()
                .filter(tactic -> diagnosis.get().wasHitUnder(tactic.name()))
                .toList();
        List<LoadoutChange> surfing = rivals.isEmpty() ? List.of() : List.of(CandidateChanges.without(rivals, parts));
        Loadout learner = findings.learner().with(LoadoutChange.table(surfing));
        Predicate<PartMemory> practised = part -> part.suits(learner.plan().base());
        OpponentMemory memory = first.only(practised);
        List<Double> shares = new ArrayList<>();
        for (int count = 0; count < LATER_RECORDINGS; count += batchSize()) {
            Path batch = laterFolder(count);
            if (filesIn(batch).isEmpty() && runner.canRecord(LATER_RECORDINGS_UNTIL) && !isFarBehind(shares)) {
                List<LoadoutChange> remembering = List.of(offer(memory, "all", LoadoutChange.Kind.LEARNED));
                shares.addAll(record(
                        Stream.of(surfing, findings.ofMovement(), remembering)
                                .flatMap(List::stream)
                                .toList(),
                        Math.min(batchSize(), LATER_RECORDINGS - count),
                        batch));
            }
            if (!filesIn(batch).isEmpty()) {
                memory = train(learner, filesIn(batch), Optional.of(memory)).orElse(memory);
            }
        }
        return new OpponentMemory(
                memory.enemy(),
                memory.worth(),
                Stream.of(memory, first.only(practised.negate()))
                        .flatMap(some -> some.partMemories().stream())
                        .toList());
    }

    /** As when a shield stops nearly every bullet, so that no surfer could catch up. */
    private boolean isFarBehind(List<Double> shares) {
        double loss =
                shares.stream().mapToDouble(ThompsonSearch::loss).average().orElse(0);
        return shares.size() > 1
                && loss > ThompsonSearch.loss(100 - diagnosis.get().conceded()) + HOPELESS_LAG;
    }

    private static Optional<OpponentMemory> train(
            Loadout learner, List<Path> recordings, Optional<OpponentMemory> earlier) {
        MemoryTrainer trainer = new MemoryTrainer(learner);
        Optional<OpponentMemory> memory = earlier;
        for (Path recording : recordings) {
            memory = trainer.train(Recording.read(recording), memory);
        }
        return memory;
    }

    /** A gun's memory may mislead it against a surfer, so the rest is also offered alone. */
    private List<LoadoutChange> offers(OpponentMemory all, Loadout learner) {
        OpponentMemory others = all.only(
                part -> !part.suits(PartSetPlan.ofGuns(learner.plan().base().guns(), 0)));
        LoadoutChange whole = offer(all, "all", LoadoutChange.Kind.LEARNED);
        return others.partMemories().isEmpty()
                        || others.partMemories().size() == all.partMemories().size()
                ? List.of(whole)
                : List.of(whole, offer(others, "all but the guns", LoadoutChange.Kind.LIKELY));
    }

    private LoadoutChange offer(OpponentMemory memory, String parts, LoadoutChange.Kind kind) {
        Path file = folder.resolve(UserFiles.safeName(parts) + OpponentMemory.ENDING);
        UserFiles.write(file, out -> out.write(memory.toBytes()));
        return new LoadoutChange("memory", "memory of " + parts, kind, Map.of("memory", file.toString()));
    }

    private List<Double> record(List<LoadoutChange> changes, int count, Path into) {
        List<Double> shares = runner.record(
                Challenger.forRecording(start.with(changes).loadout(), List.of(), start.builder().temp), count, into);
        shares.forEach(share -> trials.accept(new Checkpoint.Trial(LoadoutChange.labels(changes), share)));
        return shares;
    }

    /** Each new memory makes a new robot, whose first battle is slow, so one battle would be too few. */
    private int batchSize() {
        return Math.max(2, runner.workers());
    }

    /** @param count of the later recordings before this batch */
    private Path laterFolder(int count) {
        return folder.resolve("practice-" + count);
    }

    private Path firstFolder() {
        return folder.resolve("recordings");
    }

    private static List<Path> filesIn(Path recordings) {
        return Files.isDirectory(recordings) ? UserFiles.list(recordings, Recording.ENDING) : List.of();
    }

    /** Replay runs on this machine, wherever the workers are. */
    private Tasks tasks() {
        return new Tasks(Math.min(runner.workers(), Runtime.getRuntime().availableProcessors()));
    }
}
