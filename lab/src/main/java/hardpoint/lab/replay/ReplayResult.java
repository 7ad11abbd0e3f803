package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Interval;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How a loadout's guns did over some recordings. This is also what {@code replay --json} prints.
 *
 * @param seconds reading and replaying, on all cores
 * @param sameAims whether the gun was turned exactly as recorded on every turn
 */
public record ReplayResult(
        int battles, long turns, double seconds, boolean sameAims, List<GunResult> guns, String caveat) {
    private static final String CAVEAT = "A recorded enemy cannot react to these guns. A surfer dodged the bullets that"
            + " were really fired, so measure guns against surfers in battles.";

    /**
     * @param hitRate the mean over battles, as a percentage
     * @param benched kept for readers of the JSON; a replay in which a gun was benched has no result
     */
    public record GunResult(
            String gun,
            int shots,
            Interval hitRate,
            double microsATurn,
            boolean benched,
            Map<String, Interval> opponents) {}

    /** Runs the whole kernel over each recording. */
    public static ReplayResult of(Replayer replayer, List<Path> files, Tasks tasks) {
        return of(files, file -> GunScores.of(replayer, Recording.read(file)), tasks);
    }

    public static ReplayResult of(GunReplay replay, List<Path> files, Tasks tasks) {
        return of(files, replay::score, tasks);
    }

    private static ReplayResult of(List<Path> files, Tasks.Work<Path, GunScores> replay, Tasks tasks) {
        long start = System.nanoTime();
        List<GunScores> battles = tasks.map(files, replay);
        double seconds = (System.nanoTime() - start) / 1e9;
        long turns = battles.stream().mapToLong(GunScores::turns).sum();
        List<GunResult> guns = battles.stream()
                .flatMap(battle -> battle.hits().keySet().stream())
                .distinct()
                .map(gun -> result(gun, battles, turns))
                .toList();
        if (guns.isEmpty()) {
            throw new UserError("the recorded robot fired no shot for the guns to answer; record one that fires");
        }
        return new ReplayResult(
                battles.size(), turns, seconds, battles.stream().allMatch(GunScores::sameAims), guns, CAVEAT);
    }

    private static GunResult result(String gun, List<GunScores> battles, long turns) {
        Map<String, List<HitCounts>> byOpponent = new TreeMap<>();
        Map<RecordedOpponent, String> labels = RecordedOpponent.labels(
                battles.stream().map(GunScores::opponent).toList());
        for (GunScores battle : battles) {
            Optional.ofNullable(battle.hits().get(gun))
                    .ifPresent(hits -> byOpponent
                            .computeIfAbsent(labels.get(battle.opponent()), name -> new ArrayList<>())
                            .add(hits));
        }
        List<HitCounts> all = byOpponent.values().stream().flatMap(List::stream).toList();
        long nanos = battles.stream()
                .mapToLong(battle -> battle.nanos().getOrDefault(gun, 0L))
                .sum();
        Map<String, Interval> opponents = new TreeMap<>();
        byOpponent.forEach(
                (opponent, hits) -> opponents.put(opponent, HitCounts.rate(hits).interval(Bounds.PERCENT)));
        return new GunResult(
                gun,
                all.stream().mapToInt(HitCounts::shots).sum(),
                HitCounts.rate(all).interval(Bounds.PERCENT),
                nanos / 1000.0 / turns,
                false,
                opponents);
    }
}
