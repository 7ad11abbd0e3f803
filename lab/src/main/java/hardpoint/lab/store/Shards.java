package hardpoint.lab.store;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The parts of one {@code bench}, each the latest run of its own store. All are read and checked before any is merged. */
public final class Shards {
    private final Map<Store.Label, Map<Integer, Battle>> battles = new LinkedHashMap<>();
    private final Map<Store.Label, Map<Integer, Failure>> failures = new HashMap<>();
    private final Run run;
    private Optional<Consumer<Versions>> robot = Optional.empty();

    public Shards(List<Path> files, TempFolder temp) {
        List<Run> runs = files.stream().map(file -> read(file, temp)).toList();
        // A run that an earlier version stored does not say which robot it measured. The whole began with its
        // first shard, in whatever order they are given.
        run = runs.stream()
                .filter(each -> each.sides().get(0).key() != null)
                .min(Comparator.comparing(each -> Objects.requireNonNullElse(each.started(), "")))
                .orElse(runs.get(0));
        for (int index = 0; index < runs.size(); index++) {
            Run other = runs.get(index);
            if (!rows(other).equals(rows(run)) || other.scoring() != run.scoring()) {
                throw new UserError(files.get(runs.indexOf(run)) + " and " + files.get(index)
                        + " are not shards of one run: " + difference(other));
            }
        }
    }

    private Run read(Path file, TempFolder temp) {
        try (Store store = Store.existing(file)) {
            Run latest = store.latestRuns(1).stream()
                    .filter(each -> each.sides().size() == 1)
                    .findFirst()
                    .orElseThrow(() -> new UserError(file + " is not a shard: its latest run is no bench"));
            for (Run.Row row : rows(latest)) {
                // A job that was run twice has two battles for one season, and the first counts.
                store.label(row.matchup()).ifPresent(label -> {
                    store.battles(row).forEach(battles.computeIfAbsent(label, unused -> new TreeMap<>())::putIfAbsent);
                    failures.computeIfAbsent(label, unused -> new TreeMap<>()).putAll(store.failures(row.matchup()));
                });
            }
            robot = robot.or(() -> store.versions()
                    .of(latest.sides().get(0))
                    .map(kept -> store.versions().copy(kept, temp)));
            return latest;
        }
    }

    private String difference(Run other) {
        List<String> robots =
                List.of(run.sides().get(0).robot(), other.sides().get(0).robot());
        List<String> conditions = battles.keySet().stream()
                .map(Store.Label::conditions)
                .distinct()
                .toList();
        if (!robots.get(0).equals(robots.get(1))) {
            return "their robots are " + String.join(" and ", robots);
        }
        if (!opponents(run).equals(opponents(other)) || other.scoring() != run.scoring()) {
            return "their leagues differ";
        }
        if (rows(run).get(0).seasons() != rows(other).get(0).seasons()) {
            return "their numbers of seasons differ";
        }
        return conditions.size() > 1
                ? "their rules are " + String.join(" and ", conditions)
                : "the rules differ, or a robot's JAR does";
    }

    private static List<String> opponents(Run run) {
        return rows(run).stream().map(Run.Row::opponent).toList();
    }

    private static List<Run.Row> rows(Run run) {
        return run.sides().get(0).rows();
    }

    public Run mergeInto(Store store) {
        robot.ifPresent(copy -> copy.accept(store.versions()));
        battles.forEach((label, counted) -> store.add(label, counted, failures.getOrDefault(label, Map.of())));
        rows(run).forEach(row -> dropMendedFailures(row, store));
        store.remember(run);
        return run;
    }

    /** A shard that was run again has played them by now, though an earlier merge or another copy still has them. */
    private static void dropMendedFailures(Run.Row row, Store store) {
        store.failures(row.matchup()).forEach((season, failure) -> {
            if (!failure.isFinal(Long.MAX_VALUE)
                    && !store.battles(row.matchup(), season, 1).isEmpty()) {
                store.dropFailure(row.matchup(), season);
            }
        });
    }
}
