package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.lab.Scratch;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.specialize.Budget;
import hardpoint.lab.specialize.Finding;
import hardpoint.lab.specialize.Specializer;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.specialize.Workbench;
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
                Scratch scratch = new Scratch()) {
            Workbench bench =
                    new Workbench(options.loadouts.files(), options.loadouts.catalog(), loadout, folder, scratch);
            List<Schedule.Bout> bouts = bouts(scratch);
            Duration each = total.map(time -> time.dividedBy(bouts.size())).orElse(USUAL_BUDGET);
            List<Finding> findings = bouts.stream()
                    .map(bout -> Specializer.run(bench, pool, bout, each))
                    .toList();
            print(findings);
            new VariantFiles(bench).write(findings).forEach(out()::println);
            return findings.stream().anyMatch(Finding::battlesFailed) ? Main.BATTLES_FAILED : 0;
        }
    }

    private List<Schedule.Bout> bouts(Scratch scratch) {
        Schedule schedule = league != null
                ? options.schedule(league, scratch)
                : options.schedule(
                        new League(
                                "opponents",
                                Scoring.PERCENT_SCORE,
                                opponents.stream()
                                        .map(name -> League.Line.standard(List.of(name)))
                                        .toList()),
                        scratch);
        if (schedule.bouts().stream().anyMatch(bout -> bout.opponents().size() > 1)) {
            throw new UserError("a variant is for duels, but " + schedule.name() + " has a melee");
        }
        if (schedule.bouts().stream().map(Schedule.Bout::label).distinct().count()
                < schedule.bouts().size()) {
            throw new UserError("two opponents have one name and version, so no robot could tell them apart");
        }
        return schedule.bouts();
    }

    private void print(List<Finding> findings) {
        out().println("Share on fresh battles, with 95% intervals");
        Table table = new Table("opponent", "battles", "before", "after", "gain", "");
        for (Finding finding : findings) {
            Optional<Finding.Proof> proof = finding.proof();
            table.add(
                    finding.opponent(),
                    proof.map(Finding.Proof::battles).orElse(0),
                    cell(proof.map(Finding.Proof::before)),
                    cell(proof.flatMap(Finding.Proof::after)),
                    cell(proof.flatMap(Finding.Proof::gain)),
                    finding.verdict());
        }
        out().println(table);
        out().println();
    }

    private static Object cell(Optional<Interval> figure) {
        return figure.isPresent() ? figure.get() : "-";
    }
}
