package hardpoint.lab.cli;

import com.google.common.base.Ticker;
import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.project.Project;
import hardpoint.lab.specialize.Budget;
import hardpoint.lab.specialize.EngineBattles;
import hardpoint.lab.specialize.LeagueBudget;
import hardpoint.lab.specialize.PartPool;
import hardpoint.lab.specialize.Specializer;
import hardpoint.lab.specialize.VariantBuilder;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.specialize.VariantResult;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.text.Table;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "specialize",
        description = {
            "Find the variant of a loadout that beats each opponent hardest, confirm it on fresh battles, and build it.",
            "The last line is the path of the JAR. Run it again to resume."
        },
        footer = "%nExample: hardpoint specialize classic sample.VelociRobot --budget 2m")
final class SpecializeCommand extends LabCommand {
    private static final Duration USUAL_BUDGET = Duration.ofMinutes(10);

    @Parameters(index = "0", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Parameters(index = "1..*", paramLabel = "OPPONENT", description = "Robots' names or JARs.")
    private List<String> opponents = new ArrayList<>();

    @Mixin
    private LeagueOption league;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "For all opponents together, as in 90s, 10m or 1h30m (default: 10m for each).")
    private @Nullable String budget;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("variants");

    @Option(
            names = "--shipped",
            description = "Also try Hardpoint's own parts and whole loadouts in place of the loadout's.")
    private boolean shipped;

    @Option(
            names = "--strict",
            description = "Keep a variant only if its gain is confirmed, and not if it is just likely.")
    private boolean strict;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        if (opponents.isEmpty() && !league.isGiven() && Project.current().isEmpty()) {
            throw new UserError("name the opponents, or give --league");
        }
        if (options.challenge.form().isPresent() || options.keepData) {
            throw new UserError(
                    "specialize plays whole robots with no saved data, so it takes no --challenge or --keep-data");
        }
        Optional<Duration> total = Optional.ofNullable(budget).map(Budget::parse);
        try (WorkerPool pool = options.pool();
                TempFolder temp = new TempFolder()) {
            VariantBuilder builder = new VariantBuilder(
                    options.robots.loadouts.files(),
                    options.robots.loadouts.catalog(),
                    loadout,
                    shipped ? PartPool.SHIPPED_TOO : PartPool.OWN,
                    folder,
                    temp);
            List<Schedule.Pairing> pairings = pairings(temp);
            // The wait in a cluster's queue is no part of the budget.
            pool.awaitWorker();
            Specializer.Environment environment = new Specializer.Environment(
                    new EngineBattles(pool, options.seed, temp),
                    Ticker.systemTicker(),
                    options.seed == null ? SeasonRunner.drawSeed() : options.seed,
                    strict);
            List<Duration> lengths = LeagueBudget.share(
                    builder, environment.battles(), pairings, total.orElse(USUAL_BUDGET.multipliedBy(pairings.size())));
            List<VariantResult> results = IntStream.range(0, pairings.size())
                    .mapToObj(index -> Specializer.run(builder, environment, pairings.get(index), lengths.get(index)))
                    .toList();
            print(results);
            new VariantFiles(builder).write(results).forEach(out()::println);
            return results.stream().anyMatch(VariantResult::battlesFailed) ? Main.BATTLES_FAILED : 0;
        }
    }

    private List<Schedule.Pairing> pairings(TempFolder temp) {
        Schedule schedule = league.schedule(opponents, List.of(), options, temp);
        if (schedule.pairings().stream().anyMatch(pairing -> pairing.opponents().size() > 1)) {
            throw new UserError("a variant is for duels, but " + schedule.name() + " has a melee");
        }
        if (schedule.pairings().stream()
                .anyMatch(pairing -> !pairing.opponents().get(0).members().isEmpty())) {
            throw new UserError("a variant is for duels, but " + schedule.name() + " has a team");
        }
        if (schedule.pairings().stream().map(Schedule.Pairing::label).distinct().count()
                < schedule.pairings().size()) {
            throw new UserError("two opponents have one name and version, so no robot could tell them apart");
        }
        return schedule.pairings();
    }

    private void print(List<VariantResult> results) {
        out().println("Share on fresh battles, with 95% intervals");
        Table table = new Table("opponent", "battles", "before%", "after%", "gain", "verdict");
        for (VariantResult result : results) {
            Optional<VariantResult.Confirmation> fresh = result.confirmation();
            table.add(
                    result.opponent(),
                    fresh.map(VariantResult.Confirmation::battles).orElse(0L),
                    cell(fresh.flatMap(VariantResult.Confirmation::before)),
                    cell(fresh.flatMap(VariantResult.Confirmation::after)),
                    cell(fresh.flatMap(VariantResult.Confirmation::gain)),
                    result.verdict());
        }
        out().println(table);
        out().println();
        results.stream().filter(result -> !result.changes().isEmpty()).forEach(this::printChanges);
    }

    private void printChanges(VariantResult result) {
        out().println("Changes against " + result.opponent() + ", with gains from the battles that chose them");
        Table table = new Table("change", "gain");
        result.changes().forEach((change, gain) -> table.add(change, new Interval(gain, null)));
        out().println(table);
        out().println();
    }

    private static Object cell(Optional<Interval> figure) {
        return figure.isPresent() ? figure.get() : "-";
    }
}
