package hardpoint.lab.bench;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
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
import java.util.stream.Stream;

/**
 * How one robot did in the melees of a run, by RoboRumble's pairwise scoring.
 *
 * @param firstPlaces the battles in which it had the highest score
 */
public record MeleeStanding(String robot, int battles, Interval share, int firstPlaces, int skippedTurns) {
    /** A battle's robots, with one of them moved to the front. */
    private record View(List<BattleOutcome.RobotStats> robots, int rounds) {
        BattleOutcome.RobotStats own() {
            return robots.get(0);
        }

        boolean isFirst() {
            return robots.stream().allMatch(other -> other.score() <= own().score());
        }
    }

    /** Best first; empty if there were only duels. */
    static List<MeleeStanding> of(String challenger, Map<String, List<Battle>> byOpponents) {
        Map<String, List<View>> views = new LinkedHashMap<>();
        byOpponents.forEach((label, battles) -> {
            List<String> names = Stream.concat(Stream.of(challenger), Schedule.Pairing.namesIn(label).stream())
                    .toList();
            for (Battle battle : names.size() > 2 ? battles : List.<Battle>of()) {
                for (int index = 0; index < battle.robots().size(); index++) {
                    List<BattleOutcome.RobotStats> robots = new ArrayList<>(battle.robots());
                    Collections.swap(robots, 0, index);
                    views.computeIfAbsent(names.get(index), name -> new ArrayList<>())
                            .add(new View(robots, battle.rounds()));
                }
            }
        });
        return views.entrySet().stream()
                .map(robot -> of(robot.getKey(), robot.getValue()))
                .sorted(Comparator.comparingDouble(standing -> -standing.share.mean()))
                .toList();
    }

    private static MeleeStanding of(String robot, List<View> views) {
        return new MeleeStanding(
                robot,
                views.size(),
                Estimate.of(views.stream()
                                .mapToDouble(view -> Scoring.PERCENT_SCORE.of(view.robots, view.rounds))
                                .toArray())
                        .interval(),
                (int) views.stream().filter(View::isFirst).count(),
                views.stream().mapToInt(view -> view.own().skippedTurns()).sum());
    }
}
