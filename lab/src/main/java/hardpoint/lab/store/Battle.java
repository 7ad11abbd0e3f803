package hardpoint.lab.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.league.Scoring;
import hardpoint.robot.TelemetryText;
import hardpoint.robot.TurnTimes;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A complete battle as the store keeps it, in JSON. A field may be added, but not renamed or given a new meaning.
 *
 * @param robots the challenger first
 * @param telemetry what the challenger told of itself, if it is one of ours
 * @param seed the {@code --seed} that repeats it; null if an earlier version stored it
 * @param repeat what follows the robot in the command that fights it again; empty likewise
 * @param sentries the places of border sentries among the robots
 * @param crashes by the robot's place
 */
public record Battle(
        int rounds,
        double seconds,
        List<BattleOutcome.RobotStats> robots,
        @JsonProperty("inside") @Nullable RobotTelemetry telemetry,
        @Nullable Long seed,
        String repeat,
        List<Integer> sentries,
        Map<Integer, BattleOutcome.Crashes> crashes) {

    /**
     * @param ratings each gun's rating after each round, the mean over enemies
     * @param turnTimes how many turns took under 1, 2, 4, ... microseconds
     * @param gunsInUse after each round; empty if an earlier version stored the battle
     */
    public record RobotTelemetry(
            Telemetry telemetry, Map<String, List<Double>> ratings, List<Integer> turnTimes, List<String> gunsInUse) {
        public RobotTelemetry {
            // Each copy refuses a null, as a damaged row could have.
            List.copyOf(telemetry.guns()).forEach(gun -> Objects.requireNonNull(gun.gun(), "a gun has no name"));
            List.copyOf(telemetry.parts()).forEach(part -> Objects.requireNonNull(part.name(), "a part has no name"));
            ratings.values()
                    .forEach(curve ->
                            Preconditions.checkArgument(!List.copyOf(curve).isEmpty(), "no ratings"));
            Preconditions.checkArgument(List.copyOf(turnTimes).size() == TurnTimes.BUCKETS, "incomplete turn times");
            gunsInUse = List.copyOf(Objects.requireNonNullElse(gunsInUse, List.of()));
        }

        /** The gun that most of these rows have in use; empty if none has. */
        public static String gunInUse(List<Telemetry.GunRow> rows) {
            Multiset<String> chosen = LinkedHashMultiset.create();
            rows.forEach(row -> chosen.add(row.gun(), row.chosen() ? 1 : 0));
            return chosen.stream().max(Comparator.comparingInt(chosen::count)).orElse("");
        }
    }

    public Battle {
        Preconditions.checkArgument(rounds > 0, "no rounds");
        robots = List.copyOf(Objects.requireNonNull(robots, "no robots"));
        sentries = List.copyOf(Objects.requireNonNullElse(sentries, List.of()));
        Preconditions.checkArgument(robots.size() - sentries.size() >= 2, "fewer than two robots");
        for (int sentry : sentries) {
            Preconditions.checkArgument(sentry > 0 && sentry < robots.size(), "a sentry that is none of the opponents");
        }
        repeat = Objects.requireNonNullElse(repeat, "");
        crashes = ImmutableMap.copyOf(Objects.requireNonNullElse(crashes, Map.of()));
        for (int robot : crashes.keySet()) {
            Preconditions.checkElementIndex(robot, robots.size(), "the robot that crashed");
        }
    }

    public static Battle of(BattleOutcome outcome, int rounds, long seed, String repeat) {
        List<Integer> sentries = new ArrayList<>();
        Map<Integer, BattleOutcome.Crashes> crashes = new LinkedHashMap<>();
        for (int index = 0; index < outcome.robots().size(); index++) {
            BattleOutcome.Robot robot = outcome.robots().get(index);
            if (robot.sentry()) {
                sentries.add(index);
            }
            if (robot.crashes() != null) {
                crashes.put(index, robot.crashes());
            }
        }
        return new Battle(
                rounds,
                outcome.seconds(),
                outcome.robots().stream().map(BattleOutcome.Robot::figures).toList(),
                telemetry(outcome.robots().get(0).properties()),
                seed,
                repeat,
                sentries,
                crashes);
    }

    private static @Nullable RobotTelemetry telemetry(Map<String, List<String>> properties) {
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
        List<String> gunsInUse = Lists.transform(byRound, round -> RobotTelemetry.gunInUse(round.guns()));
        return new RobotTelemetry(
                byRound.get(byRound.size() - 1), ratings, TurnTimes.read(times.get(times.size() - 1)), gunsInUse);
    }

    public double score(Scoring scoring) {
        return scoring.of(scoredRobots(), rounds);
    }

    /** The places of all robots but sentries. */
    public List<Integer> scoredPlaces() {
        return IntStream.range(0, robots.size())
                .boxed()
                .filter(place -> !sentries.contains(place))
                .toList();
    }

    public List<BattleOutcome.RobotStats> scoredRobots() {
        return scoredPlaces().stream().map(robots::get).toList();
    }
}
