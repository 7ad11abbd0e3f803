package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.Assembler;
import hardpoint.assembly.loadout.Guest;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.lab.InstallPaths;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Runner;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.text.ComparisonText;
import hardpoint.lab.text.Prose;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "graft",
        description = "Find out what a robot's gun and movement each cost it, by swapping in Hardpoint's in turn.",
        footer = "%nExample: hardpoint graft sample.SpinBot sample.Walls sample.Tracker")
final class GraftCommand extends LabCommand {
    private record Half(String name, List<String> keys) {}

    @Parameters(paramLabel = Lineup.LABEL, description = Lineup.HELP)
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "LOADOUT",
            description = "Whose gun and movement to swap in (default: ${DEFAULT-VALUE}).")
    private String donor = LoadoutOptions.DEFAULT_LOADOUT;

    @Option(
            names = "--max-battles",
            paramLabel = "N",
            description = "For each half, if there is no verdict sooner (default: ${DEFAULT-VALUE}, or one season).")
    private int maxBattles = 200;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        inRange(maxBattles, 4, 1_000_000, "--max-battles");
        Lineup lineup = Lineup.of(words, 1, Optional.empty(), options);
        Loadout parts = options.robots.loadouts.load(donor);
        try (Session session = new Session(options, Optional.empty(), false, OptionalInt.empty())) {
            Session.Entrant entrant = session.find(lineup.robot());
            Loadout whole = asLoadout(entrant);
            Assembler.check(whole);
            Schedule schedule = session.schedule(lineup, List.of(entrant));
            Challenger robot = session.challenger(entrant);
            Runner runner = session.runner();
            List<String> gains = new ArrayList<>();
            for (Half half : List.of(
                    new Half("gun", List.of("guns", "power", "radar")), new Half("movement", List.of("movement")))) {
                Comparison.Outcome outcome = Comparison.play(
                        runner,
                        Challenger.finalist(whole.with(parts.partsUnder(half.keys)), runner.store(), session.temp),
                        robot,
                        schedule,
                        new Comparison.Limits(
                                1,
                                false,
                                Math.max(maxBattles, 2 * schedule.pairings().size()),
                                Tasks.NO_LIMIT));
                out().println(Prose.wrap("A has the " + half.name + " of " + donor + ", and B is "
                        + entrant.robot().name()));
                ComparisonText.print(outcome, runner.store(), out());
                out().println();
                Interval gain = outcome.judgement().difference();
                gains.add(gain == null ? "an unknown amount" : gain.toString());
            }
            out().println(Prose.wrap("With the gun of %s you gain %s, and with its movement %s."
                    .formatted(donor, gains.get(0), gains.get(1))));
            return session.exitCode();
        }
    }

    private Loadout asLoadout(Session.Entrant entrant) {
        LoadoutOptions loadouts = options.robots.loadouts;
        if (loadouts.isLoadout(entrant.argument())) {
            return loadouts.load(entrant.argument());
        }
        Robot robot = entrant.robot();
        if (!robot.members().isEmpty()) {
            throw new UserError(robot.name() + " is a team, and this command takes a single robot");
        }
        Guest guest = new Guest(robot.className(), robot.jar(), entrant.argument(), entrant.argument());
        return new LoadoutFiles(InstallPaths.locate().config(), "", (typed, folder) -> guest)
                .load(
                        Map.of("name", "hardpoint.Grafted", PartPlan.HOSTED, entrant.argument()),
                        Path.of("graft.toml"),
                        loadouts.catalog());
    }
}
