package hardpoint.lab.results;

import hardpoint.lab.league.DistinctNames;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import hardpoint.lab.store.Store;
import java.util.List;

/**
 * A row of a run with its battles.
 *
 * @param title differs from every other row's, also in a run that an earlier version stored
 * @param weight within the line that it is counted for
 */
record PlayedRow(String title, double weight, Run.Row row, List<Battle> battles) {
    static List<PlayedRow> load(Run.Side side, Store store) {
        DistinctNames titles = new DistinctNames();
        return side.rows().stream()
                .map(row -> new PlayedRow(
                        titles.of(row.matchup(), row.opponent()),
                        row.weight(),
                        row,
                        List.copyOf(store.battles(row).values())))
                .toList();
    }

    PlayedRow withWeight(double other) {
        return new PlayedRow(title, other, row, battles);
    }

    /** @param place counted from 1, since the challenger is 0 */
    String opponentAt(int place, Battle battle) {
        int opponents = battle.robots().size() - 1;
        if (row.names().size() == opponents) {
            return row.names().get(place - 1);
        }
        // Earlier versions stored only the joined names, which cannot be split where a version holds a comma.
        return opponents == 1 ? title : "opponent " + place + " of " + title;
    }
}
