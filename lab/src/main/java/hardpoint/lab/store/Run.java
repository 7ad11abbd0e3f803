package hardpoint.lab.store;

import hardpoint.lab.league.Scoring;
import hardpoint.lab.stats.SequentialTest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code bench} or {@code compare} asked for, as the store keeps it in JSON, so that it can be reported.
 *
 * @param sides one for a bench; A and B for a comparison
 */
public record Run(String league, Scoring scoring, List<Side> sides, SequentialTest.@Nullable Result result) {
    /** One challenger's part of a run. */
    public record Side(String robot, List<Row> rows) {}

    /** @param matchup the key of its battles in the store, of which the run uses the first {@code seasons} */
    public record Row(String opponent, String group, double weight, String matchup, int seasons) {}

    public Run concluded(SequentialTest.Result conclusion) {
        return new Run(league, scoring, sides, conclusion);
    }
}
