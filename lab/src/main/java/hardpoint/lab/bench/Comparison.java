package hardpoint.lab.bench;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.SequentialTest;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Two challengers over one league. This is also what {@code compare --json} prints. */
public record Comparison(
        SequentialTest.Verdict verdict, Interval difference, double margin, int battles, Summary a, Summary b) {
    public static Comparison play(
            SeasonRunner lab, Robot a, Robot b, Schedule schedule, double margin, int maxBattles) {
        List<Run> runs = new ArrayList<>();
        SequentialTest test = new SequentialTest(
                schedule.pairings().stream().map(Schedule.Pairing::weight).toList(), margin, maxBattles);
        SequentialTest.Result result = test.run(battles -> {
            Run run = lab.play(List.of(a, b), schedule, battles, Shard.WHOLE);
            runs.add(run);
            return IntStream.range(0, battles.size())
                    .mapToObj(pairing -> scores(run, pairing, lab.store()))
                    .toList();
        });
        Run run = runs.get(runs.size() - 1).concluded(result);
        lab.store().remember(run);
        Summary first = Summary.of(run, run.sides().get(0), lab.store());
        Summary second = Summary.of(run, run.sides().get(1), lab.store());
        return new Comparison(
                result.verdict(), result.difference(), margin, first.battles() + second.battles(), first, second);
    }

    private static SequentialTest.Scores scores(Run run, int pairing, Store store) {
        List<Collection<Battle>> sides = run.sides().stream()
                .map(side -> side.rows().get(pairing))
                .map(row -> store.battles(row.matchup(), row.seasons()).values())
                .toList();
        return new SequentialTest.Scores(
                sides.get(0).stream().map(battle -> battle.score(run.scoring())).toList(),
                sides.get(1).stream().map(battle -> battle.score(run.scoring())).toList(),
                sides.stream()
                        .flatMap(Collection::stream)
                        .mapToDouble(Battle::seconds)
                        .average()
                        .orElse(1));
    }

    /** The verdict as a sentence. */
    public static String inWords(SequentialTest.Result result) {
        String verdict = switch (result.verdict()) {
            case BETTER -> "A is better than B";
            case WORSE -> "A is worse than B";
            case NO_DIFFERENCE -> "No difference larger than " + result.margin();
            case UNDECIDED -> "Undecided within the limit of battles";
        };
        return verdict + ": A - B = " + result.difference() + " (95%, early stopping included).";
    }
}
