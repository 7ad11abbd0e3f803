package hardpoint.lab.results;

import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * In how many rounds one robot threw or was disabled by the engine, in battles that counted all the same.
 *
 * @param opponent the line of the table that those battles are in
 * @param ofRounds all the rounds of that line
 */
public record CrashSummary(String opponent, String robot, int rounds, int ofRounds, String firstCause) {
    static List<CrashSummary> of(String challenger, List<PlayedRow> rows) {
        List<CrashSummary> summaries = new ArrayList<>();
        for (PlayedRow row : rows) {
            int ofRounds = row.battles().stream().mapToInt(Battle::rounds).sum();
            Map<Integer, CrashSummary> byPlace = new LinkedHashMap<>();
            for (Battle battle : row.battles()) {
                battle.crashes()
                        .forEach((place, crashes) -> byPlace.merge(
                                place,
                                new CrashSummary(
                                        row.title(),
                                        place == 0 ? challenger : row.opponentAt(place, battle),
                                        crashes.rounds(),
                                        ofRounds,
                                        crashes.firstCause()),
                                CrashSummary::plus));
            }
            summaries.addAll(byPlace.values());
        }
        return summaries;
    }

    private CrashSummary plus(CrashSummary later) {
        return new CrashSummary(opponent, robot, rounds + later.rounds, ofRounds, firstCause);
    }

    @Override
    public String toString() {
        return robot
                + (robot.equals(opponent) ? " " : " (in the line " + opponent + ") ")
                + new BattleOutcome.Crashes(rounds, firstCause).inWords(ofRounds);
    }
}
