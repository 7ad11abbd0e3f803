package hardpoint.lab.results;

import hardpoint.lab.league.DistinctNames;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Estimate;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How one robot did in the melees of a run, by RoboRumble's pairwise scoring. Copies of an opponent in one battle give
 * one result, their mean. The challenger always has a line of its own.
 *
 * @param firstPlaces the battles in which it had the highest score
 */
public record MeleeStanding(String robot, int battles, Interval share, int firstPlaces, int skippedTurns) {
    private record Result(double share, boolean first, int skippedTurns) {}

    /** Best first; empty if there were only duels. */
    static List<MeleeStanding> of(String challenger, List<PlayedRow> rows) {
        DistinctNames names = new DistinctNames();
        String ours = names.of(0, challenger);
        Map<String, List<Result>> results = new LinkedHashMap<>();
        for (PlayedRow row : rows) {
            for (Battle battle : row.battles()) {
                if (battle.scoredPlaces().size() > 2) {
                    Map<String, List<Integer>> copies = new LinkedHashMap<>();
                    for (int place : battle.scoredPlaces()) {
                        String opponent = place == 0 ? "" : row.opponentAt(place, battle);
                        copies.computeIfAbsent(
                                        place == 0 ? ours : names.of(opponent, opponent), name -> new ArrayList<>())
                                .add(place);
                    }
                    copies.forEach((name, places) -> results.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(result(battle, places)));
                }
            }
        }
        return results.entrySet().stream()
                .map(robot -> standing(robot.getKey(), robot.getValue()))
                .sorted(Comparator.comparingDouble(standing -> -standing.share.mean()))
                .toList();
    }

    private static Result result(Battle battle, List<Integer> places) {
        List<BattleOutcome.RobotStats> copies =
                places.stream().map(battle.robots()::get).toList();
        return new Result(
                places.stream()
                        .mapToDouble(place -> share(battle, place))
                        .average()
                        .orElseThrow(),
                copies.stream()
                        .anyMatch(copy -> battle.robots().stream().allMatch(other -> other.score() <= copy.score())),
                copies.stream().mapToInt(BattleOutcome.RobotStats::skippedTurns).sum());
    }

    private static double share(Battle battle, int place) {
        List<BattleOutcome.RobotStats> robots = new ArrayList<>(battle.scoredRobots());
        Collections.swap(robots, 0, battle.scoredPlaces().indexOf(place));
        return Scoring.PERCENT_SCORE.of(robots, battle.rounds());
    }

    private static MeleeStanding standing(String robot, List<Result> results) {
        return new MeleeStanding(
                robot,
                results.size(),
                Estimate.of(results.stream().mapToDouble(Result::share).toArray())
                        .interval(Bounds.PERCENT),
                (int) results.stream().filter(Result::first).count(),
                results.stream().mapToInt(Result::skippedTurns).sum());
    }
}
