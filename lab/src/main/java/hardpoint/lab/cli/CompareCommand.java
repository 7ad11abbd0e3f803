package hardpoint.lab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Runner;
import hardpoint.lab.results.Summary;
import hardpoint.lab.stats.Judgement;
import hardpoint.lab.store.Failure;
import hardpoint.lab.store.Version;
import hardpoint.lab.text.ComparisonText;
import hardpoint.lab.text.Prose;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = {
            "Find out whether A is better than B, with as few battles as that takes.",
            "It takes two robots before the opponents. Without B, or both, it takes the latest versions."
        },
        footer = "%nExample: hardpoint compare classic dodger --league samples --margin 1")
final class CompareCommand extends FightCommand {
    record Output(
            @JsonUnwrapped Judgement judgement,
            double minutesNeeded,
            int battles,
            Summary a,
            Summary b,
            List<Failure> failures) {}

    @Option(
            names = "--margin",
            paramLabel = "POINTS",
            description = "Stop with no difference once the interval includes 0 and lies within this many points of it"
                    + " (default: ${DEFAULT-VALUE}).")
    private double margin = 1;

    @Option(
            names = "--strict",
            description = "Allow for collapses too rare to have come up, which takes several times the battles.")
    private boolean strict;

    @Option(
            names = "--max-battles",
            paramLabel = "N",
            description = "Give up after this many (default: ${DEFAULT-VALUE}).")
    private int maxBattles = 2000;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public Integer call() {
        inRange(maxBattles, 4, 1_000_000, "--max-battles");
        if (!(margin > 0 && margin <= 100)) {
            throw new UserError("--margin must be above 0 and at most 100, not " + margin);
        }
        Lineup lineup = Lineup.of(words, 2, Optional.empty(), options);
        List<String> named = lineup.robots();
        try (Session session = open()) {
            Session.Entrant a = session.find(
                    named.isEmpty() ? options.robots.storage.robots().latest().reference() : named.get(0));
            Session.Entrant b = session.find(
                    named.size() > 1 ? named.get(1) : previous(session.keep(a).orElseThrow()));
            Schedule schedule = session.schedule(lineup, List.of(a, b));
            if (2 * schedule.pairings().size() > maxBattles) {
                throw new UserError("a comparison over this league needs at least "
                        + 2 * schedule.pairings().size() + " battles");
            }
            // A is kept last, which makes it the latest version.
            Challenger second = session.challenger(b);
            Runner runner = session.runner();
            Comparison.Outcome outcome = Comparison.play(
                    runner,
                    session.challenger(a),
                    second,
                    schedule,
                    new Comparison.Limits(margin, strict, maxBattles, Tasks.NO_LIMIT));
            List<Summary> sides = Summary.allOf(outcome.run(), runner.store());
            if (json) {
                int battles = sides.get(0).battles() + sides.get(1).battles();
                out().println(Json.write(new Output(
                        outcome.judgement(),
                        outcome.minutesNeeded(),
                        battles,
                        sides.get(0),
                        sides.get(1),
                        runner.failures())));
            } else {
                out().println(Prose.wrap("A is " + describe(a, sides.get(0)) + ", B is " + describe(b, sides.get(1))
                        + ": " + schedule.scoring().words() + " against " + schedule.name()));
                ComparisonText.print(outcome, runner.store(), out());
            }
            return session.exitCode();
        }
    }

    private String previous(Version a) {
        return options.robots
                .storage
                .robots()
                .previous(a)
                .orElseThrow(() -> new UserError("there is no other version to compare with: of this robot, "
                        + options.robots.storage.file + " keeps only " + a.label()
                        + ". Change the robot and compare again, or name two robots"))
                .reference();
    }

    private static String describe(Session.Entrant typed, Summary robot) {
        return Version.isReference(typed.argument()) ? robot.label() : typed.argument() + " (" + robot.label() + ")";
    }
}
