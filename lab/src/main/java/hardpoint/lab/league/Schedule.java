package hardpoint.lab.league;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import hardpoint.assembly.UserError;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Bounds;
import hardpoint.worker.BattleRequest;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league whose robots have been found. A battle that the league lists twice is here once, with both weights. */
public record Schedule(
        String name,
        Scoring scoring,
        List<Pairing> pairings,
        @Nullable TestBed testBed) {
    public Schedule(String name, Scoring scoring, List<Pairing> pairings) {
        this(name, scoring, pairings, null);
    }

    /**
     * The opponents and rules of one battle.
     *
     * @param words each opponent as the user named it
     * @param names one for each opponent; two different robots of a schedule never share one
     * @param title what tables call it; no other pairing of the schedule has the same
     * @param groups its share of the overall score through each group that lists it. Groups count equally, but for a test
     *     bed's bands, and so do the lines of a group
     */
    public record Pairing(
            List<Robot> opponents,
            List<String> words,
            List<String> names,
            String title,
            BattleRequest.Rules rules,
            Map<String, Double> groups) {
        /** One that stands alone. */
        public Pairing(List<Robot> opponents, String group, BattleRequest.Rules rules, double weight) {
            this(
                    opponents,
                    opponents.stream().map(Robot::name).toList(),
                    opponents.stream().map(Robot::name).toList(),
                    labelOf(opponents),
                    rules,
                    Map.of(group, weight));
        }

        /** The opponents' own names. */
        public String label() {
            return labelOf(opponents);
        }

        private static String labelOf(List<Robot> opponents) {
            return opponents.stream().map(Robot::name).collect(Collectors.joining(", "));
        }

        /** The challenger has no part in a battle's own seed, so two builds with one seed meet the same starts. */
        public BattleRequest request(
                Robot challenger,
                long seed,
                int season,
                boolean stoppedClock,
                boolean keepData,
                BattleRequest.Detail detail) {
            return new BattleRequest(
                    Stream.concat(Stream.of(challenger), opponents.stream())
                            .map(Robot::entrant)
                            .toList(),
                    rules,
                    Hashing.sha256()
                            .hashString(seed + "|" + season + "|" + label(), StandardCharsets.UTF_8)
                            .asLong(),
                    stoppedClock,
                    keepData,
                    detail);
        }

        /** The first of its groups. */
        public String group() {
            return groups.keySet().iterator().next();
        }

        /** Its share of the overall score. */
        public double weight() {
            return groups.values().stream().mapToDouble(Double::doubleValue).sum();
        }
    }

    private record Identity(List<String> keys, BattleRequest.Rules rules) {}

    /**
     * The scores that a battle can end in. Bullet damage has no fixed limit, but a robot can take only the energy that
     * it starts with and wins back by its own hits. That is 200 a round in a duel, and 400/3 more for each further robot.
     */
    public Bounds scoreBounds() {
        int opponents = pairings.stream()
                .mapToInt(pairing -> pairing.opponents.stream()
                        .mapToInt(robot -> Math.max(1, robot.members().size()))
                        .sum())
                .max()
                .orElseThrow();
        return scoring.bounds().limitedTo((200 + 400.0 * opponents) / 3);
    }

    public static Schedule of(League league, Function<String, Optional<Robot>> finder, UnaryOperator<String> hint) {
        return of(league, finder, hint, "");
    }

    /**
     * Names every missing robot in one error. A test bed makes do with those that are there.
     *
     * @param hint a clause to follow a name that was not found
     * @param advice a clause about them all
     */
    public static Schedule of(
            League league, Function<String, Optional<Robot>> finder, UnaryOperator<String> hint, String advice) {
        Map<String, Optional<Robot>> found = new LinkedHashMap<>();
        league.lines().forEach(line -> line.opponents().forEach(name -> found.computeIfAbsent(name, finder)));
        List<String> missing = found.keySet().stream()
                .filter(name -> found.computeIfAbsent(name, finder).isEmpty())
                .toList();
        TestBed bed = league.testBed();
        Set<String> absent = Set.copyOf(missing);
        List<League.Line> lines = league.lines().stream()
                .filter(line -> Collections.disjoint(absent, line.opponents()))
                .toList();
        if (bed != null && lines.isEmpty()) {
            throw new UserError(
                    "cannot find the robots of " + league.name() + advice + "; hardpoint download gets them");
        }
        if (bed == null && !missing.isEmpty()) {
            throw new UserError("cannot find " + missing.size() + " of the robots" + advice + ":"
                    + missing.stream()
                            .map(name -> "\n  " + name + hint.apply(name))
                            .collect(Collectors.joining()));
        }
        Map<String, Long> groupSizes =
                lines.stream().collect(Collectors.groupingBy(League.Line::group, Collectors.counting()));
        Map<String, Double> shares = Maps.filterKeys(
                bed == null ? Maps.toMap(groupSizes.keySet(), group -> 1.0) : bed.bandShares(),
                groupSizes::containsKey);
        double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
        DistinctNames robotNames = new DistinctNames();
        DistinctNames titles = new DistinctNames();
        Map<Identity, Pairing> pairings = new LinkedHashMap<>();
        for (League.Line line : lines) {
            List<Robot> opponents = line.opponents().stream()
                    .map(name -> found.computeIfAbsent(name, finder).orElseThrow())
                    .toList();
            List<String> names = opponents.stream()
                    .map(robot -> robotNames.of(robot.key(), robot.name()))
                    .toList();
            Identity identity = new Identity(opponents.stream().map(Robot::key).toList(), line.rules());
            String title = titles.of(identity, String.join(", ", names));
            pairings.computeIfAbsent(
                            identity,
                            key -> new Pairing(
                                    opponents, line.opponents(), names, title, line.rules(), new LinkedHashMap<>()))
                    .groups
                    .merge(
                            line.group(),
                            shares.getOrDefault(line.group(), 0.0) / total / groupSizes.getOrDefault(line.group(), 1L),
                            Double::sum);
        }
        return new Schedule(league.name(), league.scoring(), List.copyOf(pairings.values()), bed);
    }
}
