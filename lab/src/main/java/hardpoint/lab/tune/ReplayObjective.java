package hardpoint.lab.tune;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.GunReplay;
import hardpoint.lab.replay.GunScores;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Judgement;
import hardpoint.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scores one gun by its hit rate over recordings. */
public final class ReplayObjective implements Objective {
    private static final int BYTES_A_CACHED_TURN = 500;

    private record OpenBattle(Opposition opposition, GunReplay.OpenRecording recording, int turns) {}

    private final TunedPart gun;
    private final Tasks tasks;
    private final HoldoutSplit<OpenBattle> replays;

    public ReplayObjective(TunedPart gun, List<RecordedBattle> battles, Tasks tasks) {
        this.gun = gun;
        this.tasks = tasks;
        GunReplay replay = new GunReplay(gun.base());
        AtomicLong bytes = new AtomicLong();
        replays = HoldoutSplit.of(tasks.map(
                battles,
                battle -> gun.tableFor(battle.opposition())
                        .flatMap(table -> table.gun(gun.name(), gun.base().catalog()))
                        .map(unused -> open(battle, replay, bytes))
                        .filter(open -> open.turns > 0)));
    }

    private OpenBattle open(RecordedBattle battle, GunReplay replay, AtomicLong bytes) {
        GunReplay.OpenRecording recording = replay.open(battle.file());
        // Which shots count does not depend on the settings.
        int turns = recording.turnsIfScored(gunAlone(gun.base(), battle.opposition()));
        if (bytes.addAndGet((long) turns * BYTES_A_CACHED_TURN)
                > Runtime.getRuntime().maxMemory()) {
            throw new UserError("these recordings do not fit in memory; use fewer, or set JDK_JAVA_OPTIONS=-Xmx16g");
        }
        return new OpenBattle(battle.opposition(), recording, turns);
    }

    private Plan gunAlone(Loadout loadout, Opposition opposition) {
        return opposition.tableWith(loadout.plan(), gun.name()).orElseThrow().planOfGun(gun.name());
    }

    @Override
    public List<Double> score(List<Candidate> candidates) {
        List<Double> scores = new ArrayList<>();
        for (Candidate candidate : candidates) {
            try {
                scores.add(score(candidate.loadout()));
            } catch (PartFailure failure) {
                throw candidate.blame(failure);
            }
        }
        return scores;
    }

    public double score(Loadout candidate) {
        return hitRates(candidate, replays.search(), GunReplay.OpenRecording::scoreFiredAims).stream()
                .collect(Collectors.averagingDouble(rate -> rate));
    }

    @Override
    public boolean isRepeatable() {
        return true;
    }

    @Override
    public Judgement confirm(Loadout candidate, Loadout base) {
        List<Double> tuned = hitRates(candidate, replays.keptApart(), GunReplay.OpenRecording::score);
        List<Double> untuned = hitRates(base, replays.keptApart(), GunReplay.OpenRecording::score);
        return Judgement.ofPairs(
                IntStream.range(0, tuned.size())
                        .mapToObj(index -> tuned.get(index) - untuned.get(index))
                        .toList(),
                Bounds.PERCENT.ofDifference());
    }

    private List<Double> hitRates(
            Loadout loadout, List<OpenBattle> battles, BiFunction<GunReplay.OpenRecording, Plan, GunScores> replay) {
        return tasks.map(
                battles,
                battle -> replay.apply(battle.recording, gunAlone(loadout, battle.opposition))
                        .hitsOf(gun.name())
                        .rate());
    }

    @Override
    public String describeScore() {
        return replays.search().stream().mapToLong(OpenBattle::turns).sum() + " recorded turns";
    }

    @Override
    public String describeGain() {
        return "points of hit rate, " + replays.describe();
    }
}
