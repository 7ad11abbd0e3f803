package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.lab.Tasks;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.MemberLine;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a loadout's guns did over some recordings. This is also what {@code replay --json} prints.
 *
 * @param seconds reading and replaying, on all cores
 * @param sameAims whether the gun was turned exactly as recorded on every turn
 */
public record ReplayResult(
        int battles,
        long turns,
        double seconds,
        boolean sameAims,
        List<GunResult> guns,
        List<GunComparison> comparisons,
        List<MemberLine> members,
        String caveat) {
    private static final String CAVEAT = "A recorded enemy cannot react to these guns. A surfer dodged the bullets that"
            + " were really fired, so measure guns against surfers in battles.";

    /**
     * @param hitRate the mean over battles, as a percentage
     * @param benched kept for readers of the JSON; a replay in which a gun failed has no result
     */
    public record GunResult(
            String gun,
            int shots,
            Interval hitRate,
            double microsATurn,
            boolean benched,
            Map<String, Interval> opponents) {}

    /** Copies of a battle count once. */
    public static ReplayResult of(GunReplay replay, List<Path> files, Tasks tasks) {
        long start = System.nanoTime();
        Map<String, GunScores> distinct = new LinkedHashMap<>();
        tasks.map(files, replay::score)
                .forEach(scores -> distinct.putIfAbsent(scores.battle().fingerprint(), scores));
        List<GunScores> battles = List.copyOf(distinct.values());
        double seconds = (System.nanoTime() - start) / 1e9;
        long turns =
                battles.stream().mapToLong(scores -> scores.battle().turns()).sum();
        List<GunResult> guns = battles.stream()
                .flatMap(battle -> battle.hits().keySet().stream())
                .distinct()
                .map(gun -> result(gun, battles, turns))
                .toList();
        if (guns.isEmpty()) {
            throw new UserError("the recorded robot fired no shot for the guns to answer; record one that fires");
        }
        return new ReplayResult(
                battles.size(),
                turns,
                seconds,
                battles.stream().allMatch(GunScores::sameAims),
                guns,
                GunComparison.allOf(battles),
                MemberLine.of(battles.stream().flatMap(battle -> battle.members().stream()), turns),
                CAVEAT);
    }

    private static GunResult result(String gun, List<GunScores> battles, long turns) {
        List<GunScores> answered = battles.stream()
                .filter(scores -> scores.hits().containsKey(gun))
                .toList();
        BattleMeans rates = BattleMeans.of(
                answered,
                scores -> scores.battle().opponent(),
                scores -> scores.hitsOf(gun).rate(),
                Bounds.PERCENT);
        int shots =
                answered.stream().mapToInt(scores -> scores.hitsOf(gun).shots()).sum();
        long nanos = battles.stream()
                .mapToLong(scores -> scores.nanos().getOrDefault(gun, 0L))
                .sum();
        return new GunResult(gun, shots, rates.overall(), nanos / 1000.0 / turns, false, rates.opponents());
    }
}
