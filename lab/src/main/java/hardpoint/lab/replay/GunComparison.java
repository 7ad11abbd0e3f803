package hardpoint.lab.replay;

import hardpoint.lab.recording.RecordedOpponent;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Interval;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Guns side by side on the same shots, against one opponent or several.
 *
 * @param share that the recorded robot took. Near 100, more hits gain next to nothing
 * @param realHitRate of the recorded robot's own bullets
 */
public record GunComparison(String opponent, double share, double realHitRate, List<Line> guns) {
    private static final double BEATEN = 95;

    /**
     * @param lead in hit rate over the first gun, paired by battle; null for the first gun itself
     * @param alike the percentage of shots on which it aimed as the recorded robot did
     */
    public record Line(String gun, double hitRate, @Nullable Interval lead, double alike) {}

    /** Each opponent, then all of them, and then those against which a better gun could still matter. */
    static List<GunComparison> allOf(List<GunScores> battles) {
        Map<String, List<GunScores>> groups = RecordedOpponent.group(
                battles.stream().filter(battle -> !battle.hits().isEmpty()).toList(),
                battle -> battle.battle().opponent());
        List<List<GunScores>> opponents = List.copyOf(groups.values());
        List<List<GunScores>> open = opponents.stream()
                .filter(group -> mean(group, GunScores::share) < BEATEN)
                .toList();
        if (opponents.size() > 1) {
            groups.put("overall", opponents.stream().flatMap(List::stream).toList());
        }
        if (!open.isEmpty() && open.size() < opponents.size()) {
            groups.put(
                    "those not yet beaten 95 to 5",
                    open.stream().flatMap(List::stream).toList());
        }
        return groups.entrySet().stream()
                .map(group -> of(group.getKey(), group.getValue()))
                .toList();
    }

    private static GunComparison of(String opponent, List<GunScores> battles) {
        // A loadout may have other guns for some opponents.
        List<String> guns = battles.get(0).hits().keySet().stream()
                .filter(gun -> battles.stream().allMatch(battle -> battle.hits().containsKey(gun)))
                .toList();
        return new GunComparison(
                opponent,
                mean(battles, GunScores::share),
                mean(battles, battle -> battle.real().rate()),
                guns.stream()
                        .map(gun -> new Line(
                                gun,
                                mean(battles, battle -> battle.hitsOf(gun).rate()),
                                gun.equals(guns.get(0)) ? null : lead(gun, guns.get(0), battles),
                                mean(
                                        battles,
                                        battle -> 100.0
                                                * battle.alike().count(gun)
                                                / battle.hitsOf(gun).shots())))
                        .toList());
    }

    private static Interval lead(String gun, String first, List<GunScores> battles) {
        return BattleMeans.of(
                        battles,
                        battle -> battle.battle().opponent(),
                        battle ->
                                battle.hitsOf(gun).rate() - battle.hitsOf(first).rate(),
                        Bounds.PERCENT.ofDifference())
                .overall();
    }

    private static double mean(List<GunScores> battles, ToDoubleFunction<GunScores> figure) {
        return battles.stream().mapToDouble(figure).average().orElseThrow();
    }
}
