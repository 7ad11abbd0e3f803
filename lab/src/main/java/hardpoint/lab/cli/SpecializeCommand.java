package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.specialize.Budget;
import hardpoint.lab.specialize.Specializer;
import hardpoint.lab.specialize.VariantBuilder;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.specialize.VariantResult;
import hardpoint.lab.stats.Interval;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    @Option(names = "--league", paramLabel = "FILE", description = "Take the opponents from a league instead.")
    private @Nullable String league;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "For all opponents together, as in 90s, 10m or 1h30m (default: 10m for each).")
    private @Nullable String budget;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("variants");

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        if (opponents.isEmpty() == (league == null)) {
            throw new UserError("name the opponents, or give --league, but not both");
        }
        if (options.challenge.form().isPresent() || options.keepData) {
            throw new UserError(
                    "specialize plays whole robots with no saved data, so it takes no --challenge or --keep-data");
        }
        Optional<Duration> total = Optional.ofNullable(budget).map(Budget::parse);
        try (WorkerPool pool = options.pool();
                TempFolder temp = new TempFolder()) {
            VariantBuilder bench =
                    new VariantBuilder(options.loadouts.files(), options.loadouts.catalog(), loadout, folder, temp);
            List<Schedule.Pairing> pairings = pairings(temp);
            Duration each = total.map(time -> time.dividedBy(pairings.size())).orElse(USUAL_BUDGET);
            List<VariantResult> findings = pairings.stream()
                    .map(pairing -> Specializer.run(bench, pool, pairing, each))
                    .toList();
            print(findings);
            new VariantFiles(bench).write(findings).forEach(out()::println);
            return findings.stream().anyMatch(VariantResult::battlesFailed) ? Main.BATTLES_FAILED : 0;
        }
    }

    private List<Schedule.Pairing> pairings(TempFolder temp) {
        Schedule schedule = league != null
                ? options.schedule(league, temp)
                : options.schedule(
                        new League(
                                "opponents",
                                Scoring.PERCENT_SCORE,
                                opponents.stream()
                                        .map(name -> League.Line.standard(List.of(name)))
                                        .toList()),
                        temp);
        if (schedule.pairings().stream().anyMatch(pairing -> pairing.opponents().size() > 1)) {
            throw new UserError("a variant is for duels, but " + schedule.name() + " has a melee");
        }
        if (schedule.pairings().stream().map(Schedule.Pairing::label).distinct().count()
                < schedule.pairings().size()) {
            throw new UserError("two opponents have one name and version, so no robot could tell them apart");
        }
        return schedule.pairings();
    }

    private void print(List<VariantResult> findings) {
        out().println("Share on fresh battles, with 95% intervals");
        Table table = new Table("opponent", "battles", "before", "after", "gain", "");
        for (VariantResult finding : findings) {
            Optional<VariantResult.Confirmation> proof = finding.proof();
            table.add(
                    finding.opponent(),
                    proof.map(VariantResult.Confirmation::battles).orElse(0),
                    cell(proof.map(VariantResult.Confirmation::before)),
                    cell(proof.flatMap(VariantResult.Confirmation::after)),
                    cell(proof.flatMap(VariantResult.Confirmation::gain)),
                    finding.verdict());
        }
        out().println(table);
        out().println();
    }

    private static Object cell(Optional<Interval> figure) {
        return figure.isPresent() ? figure.get() : "-";
    }
}
