package hardpoint.lab.bench;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Scores;
import hardpoint.lab.stats.SequentialTest;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Two challengers over one league. */
public record Comparison(SequentialTest.Result result, Summary a, Summary b) {
    /** Until it has a result, the store holds the run without one. */
    public static Comparison play(
            SeasonRunner runner, Robot a, Robot b, Schedule schedule, double margin, int maxBattles) {
        SequentialTest test = new SequentialTest(
                schedule.pairings().stream()
                        .map(pairing -> new SequentialTest.Opponent(pairing.title(), pairing.weight()))
                        .toList(),
                bounds(schedule),
                margin,
                maxBattles);
        Store store = runner.store();
        List<Run> runs = new ArrayList<>();
        runner.stopWhenBenched();
        SequentialTest.Result result = test.run(battles -> {
            Run run = runner.play(List.of(a, b), schedule, List.of(battles.a(), battles.b()), Shard.WHOLE);
            runs.add(run);
            // Leaving out the battles that a robot spoils would flatter it.
            return runner.failures().stream().anyMatch(SeasonRunner.Failure::challengerAtFault)
                    ? Optional.empty()
                    : Optional.of(IntStream.range(0, battles.a().size())
                            .mapToObj(row -> new Scores(scores(run, 0, row, store), scores(run, 1, row, store)))
                            .toList());
        });
        Run run = runs.get(runs.size() - 1).concluded(result);
        store.remember(run);
        return new Comparison(
                result,
                Summary.of(run, run.sides().get(0), store),
                Summary.of(run, run.sides().get(1), store));
    }

    /**
     * Bullet damage has no fixed limit, but a robot can take only the energy that it starts with and wins back by its
     * own hits. That comes to 200 a round in a duel, and 400/3 more for each further robot.
     */
    private static Bounds bounds(Schedule schedule) {
        int opponents = schedule.pairings().stream()
                .mapToInt(pairing -> pairing.opponents().stream()
                        .mapToInt(robot -> Math.max(1, robot.members().size()))
                        .sum())
                .max()
                .orElseThrow();
        return schedule.scoring().bounds().limitedTo((200 + 400.0 * opponents) / 3);
    }

    private static List<Double> scores(Run run, int side, int index, Store store) {
        Run.Row row = run.sides().get(side).rows().get(index);
        Map<Integer, Battle> battles = store.battles(row.matchup(), row.seasons());
        return IntStream.range(0, row.seasons())
                .mapToObj(battles::get)
                .map(battle -> battle == null ? Scores.NOT_COUNTED : battle.score(run.scoring()))
                .toList();
    }

    /** The verdict of a stored run; empty for a bench. */
    public static String inWords(Run run) {
        if (run.result() != null) {
            return inWords(run.result());
        }
        return run.sides().size() > 1 ? "Unfinished: this comparison has no verdict yet. Run it again to go on." : "";
    }

    /** The verdict as a sentence. */
    public static String inWords(SequentialTest.Result result) {
        String verdict = switch (result.verdict()) {
            case BETTER -> "A is better than B";
            case WORSE -> "A is worse than B";
            case NO_DIFFERENCE -> "No difference larger than " + result.margin();
            case UNDECIDED -> "Undecided within the limit of battles";
            case NO_VERDICT -> "No verdict";
        };
        String scope = result.leftOut().isEmpty() ? "" : ", leaving out " + String.join("; ", result.leftOut());
        return verdict + scope + ": "
                + (result.difference() == null
                        ? result.reason() + "."
                        : "A - B = " + result.difference() + ", at 95% with early stopping included.");
    }
}
