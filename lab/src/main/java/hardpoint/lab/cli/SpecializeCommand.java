package hardpoint.lab.cli;

import com.google.common.base.Ticker;
import hardpoint.assembly.UserError;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.project.Project;
import hardpoint.lab.specialize.PartPool;
import hardpoint.lab.specialize.Specialist;
import hardpoint.lab.specialize.VariantBuilder;
import hardpoint.lab.specialize.VariantFiles;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Store;
import hardpoint.lab.text.ComparisonText;
import hardpoint.lab.text.Prose;
import hardpoint.lab.text.Table;
import java.nio.file.Path;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "specialize",
        description = {
            "Find the variant of a loadout that beats each opponent hardest, confirm them together, and build the robot.",
            "The last line is the path of the JAR. Run it again to resume."
        },
        footer = "%nExample: hardpoint specialize classic sample.VelociRobot --budget 2m")
final class SpecializeCommand extends LabCommand {
    private static final Duration USUAL_BUDGET = Duration.ofMinutes(10);
    private static final Duration USUAL_TIME_EACH = Duration.ofSeconds(30);
    private static final Duration LONGEST_BUDGET = Duration.ofDays(30);

    @Parameters(
            paramLabel = "[LOADOUT] OPPONENT",
            description = "The loadout (default: the project's), and then any opponents, in place of a league.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description =
                    "For all opponents together, as in 90s, 10m or 1h30m (default: 10m, and 30s for each further one).")
    private @Nullable String budget;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("variants");

    @Option(
            names = "--shipped",
            description = "Also try Hardpoint's own parts and whole loadouts in place of the loadout's.")
    private boolean shipped;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        Lineup lineup = Lineup.of(words, 1, Optional.empty(), options);
        if (lineup.opponents().isEmpty()
                && !options.hasOpponents()
                && Project.current().isEmpty()) {
            throw new UserError("name the opponents, or give --league");
        }
        Optional<Duration> total = Optional.ofNullable(budget).map(SpecializeCommand::parseBudget);
        try (Session session = new Session(options, Optional.empty(), false, OptionalInt.empty())) {
            LoadoutOptions loadouts = options.robots.loadouts;
            VariantBuilder builder = new VariantBuilder(
                    loadouts.files(),
                    loadouts.catalog(),
                    lineup.robot(),
                    shipped ? PartPool.SHIPPED_TOO : PartPool.OWN,
                    folder,
                    session.temp);
            if (builder.baseRobot().robot().isOwnTeam()) {
                throw new UserError("a variant is for duels, but " + lineup.robot() + " is a team");
            }
            Schedule schedule = session.schedule(
                    lineup,
                    List.of(new Session.Entrant(
                            lineup.robot(), builder.baseRobot().robot())));
            requireDuels(schedule);
            // The wait in a cluster's queue is no part of the budget.
            session.pool.awaitWorker();
            int opponents = schedule.pairings().size();
            Specialist found = Specialist.search(
                    builder,
                    session.runner(),
                    schedule,
                    total.orElse(USUAL_BUDGET.plus(USUAL_TIME_EACH.multipliedBy(opponents - 1))),
                    Ticker.systemTicker());
            print(found, session.runner().store());
            if (found.hasRobot()) {
                new VariantFiles(builder).write(found, opponents > 1).forEach(out()::println);
            }
            return session.exitCode();
        }
    }

    static Duration parseBudget(String text) {
        String units = text.toLowerCase(Locale.ROOT)
                .replaceAll("\\s", "")
                .replaceAll("(?<=[hms])(ours?|rs?|in(ute)?s?|ec(ond)?s?)", "");
        String refusal = "--budget must be from 1s to 720h, as in 90s, 10m or 1h30m, not \"" + text + "\"";
        try {
            Duration length = Duration.parse("PT" + units);
            if (length.toSeconds() < 1 || length.compareTo(LONGEST_BUDGET) > 0) {
                throw new UserError(refusal);
            }
            return length;
        } catch (DateTimeParseException notATime) {
            throw new UserError(refusal, notATime);
        }
    }

    private static void requireDuels(Schedule schedule) {
        List<Schedule.Pairing> pairings = schedule.pairings();
        for (Schedule.Pairing pairing : pairings) {
            boolean melee = pairing.opponents().size() > 1;
            if (melee || !pairing.opponents().get(0).members().isEmpty()) {
                throw new UserError(
                        "a variant is for duels, but " + schedule.name() + " has a " + (melee ? "melee" : "team"));
            }
        }
        if (pairings.stream().map(Schedule.Pairing::label).distinct().count() < pairings.size()) {
            throw new UserError("two opponents have one name and version, so no robot could tell them apart");
        }
    }

    private void print(Specialist found, Store store) {
        if (!found.variants().isEmpty()) {
            out().println("Modes, with their gains in the battles that chose them");
            Table table = new Table("mode", "opponents", "points of the league");
            found.modes().forEach(mode -> table.add(mode.label(), mode.opponents(), new Interval(mode.gain(), null)));
            out().println(table);
            out().println();
        }
        found.comparison().ifPresent(outcome -> {
            out().println("A has the variants, and B is the base: share on fresh battles");
            ComparisonText.print(outcome, store, out());
        });
        found.remarks().forEach(remark -> out().println(Prose.wrap(remark)));
        out().println(Prose.wrap(found.conclusion()));
    }
}
