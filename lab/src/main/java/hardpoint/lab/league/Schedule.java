package hardpoint.lab.league;

import hardpoint.assembly.UserError;
import hardpoint.lab.robots.Robot;
import hardpoint.worker.BattleRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A league whose robots have been found. A battle that the league lists twice is here once, with both weights. */
public record Schedule(String name, Scoring scoring, List<Pairing> pairings) {
    /** @param weight its share of the overall score: groups count equally, and so do the lines of a group */
    public record Pairing(List<Robot> opponents, String group, BattleRequest.Rules rules, double weight) {
        public String label() {
            return opponents.stream().map(Robot::name).collect(Collectors.joining(", "));
        }

        /** The reverse of {@link #label}. */
        public static List<String> namesIn(String label) {
            return List.of(label.split(", "));
        }

        public BattleRequest request(Robot challenger, boolean keepData, BattleRequest.Detail detail) {
            List<BattleRequest.RobotJar> entrants = Stream.concat(Stream.of(challenger), opponents.stream())
                    .map(Robot::entrant)
                    .toList();
            return new BattleRequest(entrants, rules, null, keepData, detail);
        }
    }

    /** Names every missing robot in one error. */
    public static Schedule of(League league, Function<String, Optional<Robot>> finder, UnaryOperator<String> hint) {
        Map<String, Optional<Robot>> found = new LinkedHashMap<>();
        league.lines().forEach(line -> line.opponents().forEach(name -> found.computeIfAbsent(name, finder)));
        List<String> missing = found.keySet().stream()
                .filter(name -> found.computeIfAbsent(name, finder).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            throw new UserError(
                    "cannot find " + missing.size() + " of the robots; give the folder of their JARs with --robots:"
                            + missing.stream()
                                    .map(name -> "\n  " + name + hint.apply(name))
                                    .collect(Collectors.joining()));
        }
        Map<String, Long> groups =
                league.lines().stream().collect(Collectors.groupingBy(League.Line::group, Collectors.counting()));
        Map<List<Robot>, Pairing> pairings = new LinkedHashMap<>();
        for (League.Line line : league.lines()) {
            List<Robot> opponents = line.opponents().stream()
                    .map(name -> found.computeIfAbsent(name, finder).orElseThrow())
                    .toList();
            double weight = 1.0 / groups.size() / groups.getOrDefault(line.group(), 1L);
            pairings.merge(
                    opponents,
                    new Pairing(opponents, line.group(), line.rules(), weight),
                    (first, again) -> new Pairing(opponents, first.group, first.rules, first.weight + again.weight));
        }
        return new Schedule(league.name(), league.scoring(), List.copyOf(pairings.values()));
    }
}
