package hardpoint.lab.specialize;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Matchup;
import hardpoint.lab.play.Runner;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.slf4j.LoggerFactory;

/** Shares one budget among opponents, in proportion to the points that each takes off the base's score for the league. */
final class LeagueBudget {
    private static final double SURVEY_SHARE = 0.05;
    private static final int SURVEY_BATTLES = 2;
    /** Two battles can miss a loss that comes only now and then, so no opponent counts for less. */
    private static final double LEAST_CONCEDED = 1;

    private LeagueBudget() {}

    /** The time for each opponent, in order. The store keeps the battles that decide it, so a resumed run shares alike. */
    static List<Duration> share(Challenger base, Runner runner, List<Schedule.Pairing> pairings, Duration total) {
        if (pairings.size() == 1) {
            return List.of(total);
        }
        LoggerFactory.getLogger(LeagueBudget.class).info("finding what each opponent takes from the base");
        List<Matchup> matchups =
                pairings.stream().map(pairing -> runner.matchup(base, pairing)).toList();
        // Every opponent gets its first battle before any gets a second.
        Queue<Runner.Job> due = new ArrayDeque<>();
        IntStream.range(0, SURVEY_BATTLES)
                .forEach(season -> matchups.forEach(matchup -> due.add(new Runner.Job(matchup, season))));
        runner.play(() -> Optional.ofNullable(due.poll()), job -> job, part(total, SURVEY_SHARE), (job, battle) -> {});
        List<OptionalDouble> conceded = matchups.stream()
                .map(matchup -> runner.store().battles(matchup.key(), 0, SURVEY_BATTLES).values().stream()
                        .mapToDouble(battle -> Math.max(LEAST_CONCEDED, 100 - battle.score(Scoring.PERCENT_SCORE)))
                        .average())
                .toList();
        double usual = conceded.stream()
                .flatMapToDouble(OptionalDouble::stream)
                .average()
                .orElse(LEAST_CONCEDED);
        double[] atStake = IntStream.range(0, pairings.size())
                .mapToDouble(index ->
                        pairings.get(index).weight() * conceded.get(index).orElse(usual))
                .toArray();
        return Arrays.stream(MathArrays.normalizeArray(atStake, 1 - SURVEY_SHARE))
                .mapToObj(share -> part(total, share))
                .toList();
    }

    private static Duration part(Duration total, double share) {
        return Duration.ofMillis(Math.round(total.toMillis() * share));
    }
}
