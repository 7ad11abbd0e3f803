package hardpoint.lab.store;

import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.league.Scoring;
import hardpoint.robot.TelemetryText;
import hardpoint.robot.TurnTimes;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A complete battle as the store keeps it, in JSON. A field may be added, but not renamed or given a new meaning.
 *
 * @param robots the challenger first
 * @param inside what the challenger told of itself, if it is one of ours
 */
public record Battle(
        int rounds,
        double seconds,
        List<BattleOutcome.RobotStats> robots,
        @Nullable RobotTelemetry inside) {
    /**
     * @param ratings each gun's rating after each round, the mean over enemies
     * @param turnTimes how many turns took under 1, 2, 4, ... microseconds
     */
    public record RobotTelemetry(Telemetry telemetry, Map<String, List<Double>> ratings, List<Integer> turnTimes) {}

    public static Battle of(BattleOutcome outcome, int rounds) {
        return new Battle(
                rounds,
                outcome.seconds(),
                outcome.robots().stream().map(BattleOutcome.Robot::figures).toList(),
                inside(outcome.robots().get(0).properties()));
    }

    private static @Nullable RobotTelemetry inside(Map<String, List<String>> properties) {
        List<Telemetry> byRound = properties.getOrDefault(TelemetryText.PROPERTY, List.of()).stream()
                .map(TelemetryText::read)
                .toList();
        List<String> times = properties.getOrDefault(TurnTimes.PROPERTY, List.of());
        if (byRound.isEmpty() || times.isEmpty()) {
            return null;
        }
        Map<String, List<Double>> ratings = new LinkedHashMap<>();
        for (Telemetry round : byRound) {
            round.guns().stream()
                    .collect(Collectors.groupingBy(
                            Telemetry.GunRow::gun,
                            LinkedHashMap::new,
                            Collectors.averagingDouble(Telemetry.GunRow::rating)))
                    .forEach((gun, rating) -> ratings.computeIfAbsent(gun, key -> new ArrayList<>())
                            .add(Math.rint(rating * 1e4) / 1e4));
        }
        return new RobotTelemetry(
                byRound.get(byRound.size() - 1), ratings, TurnTimes.read(times.get(times.size() - 1)));
    }

    public double score(Scoring scoring) {
        return scoring.of(robots, rounds);
    }
}
