package hardpoint.lab.bench;

import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.store.Battle;
import hardpoint.robot.TurnTimes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one of our robots told of its own workings, over many battles. Empty for anyone else's robot.
 *
 * @param ratings each gun's mean rating after each round, as a percentage
 * @param turnTimes how many turns took under 1, 2, 4, ... microseconds
 */
public record TelemetrySummary(
        List<GunLine> scoreboard, List<PartLine> parts, Map<String, List<Double>> ratings, List<Long> turnTimes) {
    /**
     * One gun against one opponent. Rates are percentages.
     *
     * @param fired the share of the shots that were this gun's
     * @param chosen the battles that ended with it in use
     */
    public record GunLine(
            String opponent,
            String gun,
            int shots,
            double hitRate,
            double rating,
            double chance,
            double fired,
            int chosen) {}

    /** @param benched the battles in which it failed */
    public record PartLine(String name, double microsATurn, int benched) {}

    static TelemetrySummary of(Map<String, List<Battle>> byOpponent) {
        List<GunLine> scoreboard = new ArrayList<>();
        List<Battle.RobotTelemetry> all = new ArrayList<>();
        byOpponent.forEach((opponent, battles) -> {
            List<Battle.RobotTelemetry> reports = battles.stream()
                    .map(Battle::telemetry)
                    .filter(Objects::nonNull)
                    .toList();
            all.addAll(reports);
            group(reports, Telemetry::guns, Telemetry.GunRow::gun)
                    .forEach((gun, rows) -> scoreboard.add(gunLine(opponent, gun, rows)));
        });
        long turns =
                all.stream().mapToLong(report -> report.telemetry().turns()).sum();
        List<PartLine> parts = new ArrayList<>();
        group(all, Telemetry::parts, Telemetry.PartTime::name)
                .forEach((name, times) -> parts.add(new PartLine(
                        name,
                        times.stream().mapToLong(Telemetry.PartTime::nanos).sum() / 1000.0 / turns,
                        (int) times.stream().filter(Telemetry.PartTime::benched).count())));
        List<Long> turnTimes = IntStream.range(0, all.isEmpty() ? 0 : TurnTimes.BUCKETS)
                .mapToObj(bucket -> all.stream()
                        .mapToLong(report -> report.turnTimes().get(bucket))
                        .sum())
                .toList();
        return new TelemetrySummary(scoreboard, parts, ratings(all), turnTimes);
    }

    private static <T> Map<String, List<T>> group(
            List<Battle.RobotTelemetry> reports, Function<Telemetry, List<T>> items, Function<T, String> name) {
        return reports.stream()
                .flatMap(report -> items.apply(report.telemetry()).stream())
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }

    private static GunLine gunLine(String opponent, String gun, List<Telemetry.GunRow> rows) {
        return new GunLine(
                opponent,
                gun,
                rows.stream().mapToInt(Telemetry.GunRow::shots).sum(),
                100 * Summary.ratio(rows, Telemetry.GunRow::hits, Telemetry.GunRow::shots),
                100 * Summary.ratio(rows, Telemetry.GunRow::rating, row -> 1),
                100 * Summary.ratio(rows, Telemetry.GunRow::chance, row -> 1),
                100 * Summary.ratio(rows, Telemetry.GunRow::fired, Telemetry.GunRow::shots),
                (int) rows.stream().filter(Telemetry.GunRow::chosen).count());
    }

    private static Map<String, List<Double>> ratings(List<Battle.RobotTelemetry> reports) {
        Map<String, List<List<Double>>> curves = new LinkedHashMap<>();
        reports.forEach(report -> report.ratings()
                .forEach((gun, curve) ->
                        curves.computeIfAbsent(gun, key -> new ArrayList<>()).add(curve)));
        Map<String, List<Double>> means = new LinkedHashMap<>();
        curves.forEach((gun, all) -> means.put(
                gun,
                IntStream.range(0, all.stream().mapToInt(List::size).max().orElse(0))
                        .mapToObj(round -> 100
                                * Summary.ratio(all, curve -> curve.get(Math.min(round, curve.size() - 1)), curve -> 1))
                        .toList()));
        return means;
    }
}
