package hardpoint.lab.results;

import com.google.common.collect.Lists;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.lab.stats.MemberLine;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Battle.RobotTelemetry;
import hardpoint.robot.TurnTimes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one of our robots told of its own workings, over many battles. Empty for anyone else's robot.
 *
 * @param ratings each gun's mean rating after each round, as a percentage
 * @param turnTimes how many turns took under 1, 2, 4, ... microseconds
 */
public record TelemetrySummary(
        List<GunLine> scoreboard,
        List<PartLine> parts,
        Map<String, List<Double>> ratings,
        List<Long> turnTimes,
        List<OpponentGuns> opponents,
        List<MemberLine> members) {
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

    /** @param gunsInUse after each round, for each battle that has them stored */
    public record OpponentGuns(
            String opponent, String endedOn, Map<String, List<Double>> ratings, List<List<String>> gunsInUse) {}

    /** @param benched the battles in which it failed */
    public record PartLine(String name, double microsATurn, int benched) {}

    static TelemetrySummary of(Map<String, List<Battle>> byOpponent) {
        List<GunLine> scoreboard = new ArrayList<>();
        List<OpponentGuns> opponents = new ArrayList<>();
        List<RobotTelemetry> all = new ArrayList<>();
        byOpponent.forEach((opponent, battles) -> {
            List<RobotTelemetry> reports = battles.stream()
                    .map(Battle::telemetry)
                    .filter(Objects::nonNull)
                    .toList();
            all.addAll(reports);
            List<Telemetry.GunRow> guns = reports.stream()
                    .flatMap(report -> report.telemetry().guns().stream())
                    .toList();
            group(guns.stream(), Telemetry.GunRow::gun)
                    .forEach((gun, rows) -> scoreboard.add(gunLine(opponent, gun, rows)));
            if (!guns.isEmpty()) {
                List<List<String>> inUse = reports.stream()
                        .map(RobotTelemetry::gunsInUse)
                        .filter(stored -> !stored.isEmpty())
                        .toList();
                opponents.add(new OpponentGuns(opponent, RobotTelemetry.gunInUse(guns), ratings(reports), inUse));
            }
        });
        long turns =
                all.stream().mapToLong(report -> report.telemetry().turns()).sum();
        List<PartLine> parts = new ArrayList<>();
        group(all.stream().flatMap(report -> report.telemetry().parts().stream()), Telemetry.PartTime::name)
                .forEach((name, times) -> parts.add(new PartLine(
                        name,
                        times.stream().mapToLong(Telemetry.PartTime::nanos).sum() / 1000.0 / turns,
                        (int) times.stream().filter(Telemetry.PartTime::benched).count())));
        List<Long> turnTimes = IntStream.range(0, all.isEmpty() ? 0 : TurnTimes.BUCKETS)
                .mapToObj(bucket -> all.stream()
                        .mapToLong(report -> report.turnTimes().get(bucket))
                        .sum())
                .toList();
        return new TelemetrySummary(
                scoreboard,
                parts,
                ratings(all),
                turnTimes,
                opponents,
                MemberLine.of(all.stream().flatMap(report -> report.telemetry().members().stream()), turns));
    }

    private static <T> Map<String, List<T>> group(Stream<T> items, Function<T, String> name) {
        return items.collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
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

    private static Map<String, List<Double>> ratings(List<RobotTelemetry> reports) {
        Map<String, List<Double>> means = new LinkedHashMap<>();
        group(reports.stream().flatMap(report -> report.ratings().entrySet().stream()), Map.Entry::getKey)
                .forEach((gun, curves) -> means.put(gun, meanCurve(Lists.transform(curves, Map.Entry::getValue))));
        return means;
    }

    /** A curve that ends early keeps its last rating. */
    private static List<Double> meanCurve(List<List<Double>> curves) {
        return IntStream.range(0, curves.stream().mapToInt(List::size).max().orElse(0))
                .mapToDouble(round -> Summary.ratio(curves, all -> all.get(Math.min(round, all.size() - 1)), all -> 1))
                .mapToObj(rating -> Math.rint(1e4 * rating) / 100)
                .toList();
    }
}
