package hardpoint.lab.specialize;

import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import org.slf4j.LoggerFactory;

/** Shares one budget among opponents, in proportion to the points that each takes from the base. */
public final class LeagueBudget {
    private static final String SURVEY = "survey";
    private static final double SURVEY_SHARE = 0.05;
    private static final int SURVEY_BATTLES = 2;
    /** Two battles can miss a loss that comes only now and then, so no opponent counts for less. */
    private static final double LEAST_CONCEDED = 1;

    private record Opponent(Schedule.Pairing pairing, Path notes, Checkpoint checkpoint) {
        OptionalDouble conceded() {
            return checkpoint.screeningShares(SURVEY).stream()
                    .mapToDouble(share -> Math.max(LEAST_CONCEDED, 100 - share))
                    .average();
        }
    }

    private LeagueBudget() {}

    /** The time for each opponent, in order. The battles that decide it are kept, so a resumed run shares alike. */
    public static List<Duration> share(
            VariantBuilder builder, BattleSource battles, List<Schedule.Pairing> pairings, Duration total) {
        if (pairings.size() == 1) {
            return List.of(total);
        }
        Robot base = builder.robot(builder.base);
        List<Opponent> opponents = new ArrayList<>();
        for (Schedule.Pairing pairing : pairings) {
            Path notes = builder.workFolder(base, pairing, battles).resolve(Checkpoint.FILE);
            opponents.add(new Opponent(pairing, notes, Checkpoint.read(notes)));
        }
        survey(base, battles, opponents, part(total, SURVEY_SHARE));
        double usual = opponents.stream()
                .flatMapToDouble(opponent -> opponent.conceded().stream())
                .average()
                .orElse(LEAST_CONCEDED);
        double all = opponents.stream()
                .mapToDouble(opponent -> opponent.conceded().orElse(usual))
                .sum();
        return opponents.stream()
                .map(opponent ->
                        part(total, (1 - SURVEY_SHARE) * opponent.conceded().orElse(usual) / all))
                .toList();
    }

    /** Every opponent gets its first battle before any gets a second. */
    private static void survey(Robot base, BattleSource battles, List<Opponent> opponents, Duration limit) {
        Queue<Opponent> due = new ArrayDeque<>();
        for (int battle = 0; battle < SURVEY_BATTLES; battle++) {
            for (Opponent opponent : opponents) {
                if (opponent.checkpoint.screeningShares(SURVEY).size() <= battle) {
                    due.add(opponent);
                }
            }
        }
        if (!due.isEmpty()) {
            LoggerFactory.getLogger(LeagueBudget.class).info("finding what each opponent takes from the base");
            battles.play(() -> Optional.ofNullable(due.poll()).map(opponent -> job(base, opponent)), limit);
        }
    }

    /** A battle that fails is left to that opponent's own search, which reports it. */
    private static BattleSource.Job job(Robot base, Opponent opponent) {
        Checkpoint checkpoint = opponent.checkpoint;
        return new BattleSource.Job(base, opponent.pairing, checkpoint.clock().battlesStarted++, result -> {
            if (result.failure().isEmpty()) {
                checkpoint.screeningShares(SURVEY).add(result.share());
                checkpoint.write(opponent.notes, checkpoint.clock().spent);
            }
        });
    }

    private static Duration part(Duration total, double share) {
        return Duration.ofMillis(Math.round(total.toMillis() * share));
    }
}
