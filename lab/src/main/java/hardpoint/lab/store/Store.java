package hardpoint.lab.store;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Sets;
import hardpoint.assembly.UserError;
import hardpoint.lab.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** Results in a SQLite file, one commit a battle. Several processes may use one file at once. */
public final class Store implements AutoCloseable {
    /** A matchup, whose battles are interchangeable, in words. */
    public record Label(String key, String challenger, String opponents, String conditions) {}

    private final Database database;

    /** Opens the file, making it if there is none. */
    public Store(Path file) {
        this(new Database(file, false));
    }

    private Store(Database database) {
        this.database = database;
    }

    /** Opens a file that must be a store already. */
    public static Store existing(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UserError("there is no store " + file);
        }
        return new Store(new Database(file, true));
    }

    public Versions versions() {
        return new Versions(database);
    }

    /** By season. */
    public SortedMap<Integer, Battle> battles(Run.Row row) {
        return battles(row.matchup(), row.firstSeason(), row.seasons());
    }

    public SortedMap<Integer, Battle> battles(String matchup, int firstSeason, int seasons) {
        return bySeason("battle", Battle.class, matchup, firstSeason, seasons);
    }

    /** By season. */
    public SortedMap<Integer, Failure> failures(String matchup) {
        return bySeason("failure", Failure.class, matchup, 0, Integer.MAX_VALUE);
    }

    /** How many of the row's seasons have neither a battle nor a failure. */
    public int unplayed(Run.Row row) {
        Set<Integer> failed = bySeason("failure", Failure.class, row.matchup(), row.firstSeason(), row.seasons())
                .keySet();
        return row.seasons() - Sets.union(battles(row).keySet(), failed).size();
    }

    private <T> SortedMap<Integer, T> bySeason(String table, Class<T> type, String matchup, int first, int seasons) {
        Database.RowReader<Map.Entry<Integer, T>> reader = row -> {
            String place = "season " + row.getInt(1) + " of matchup " + matchup + " in the table " + table;
            return Map.entry(row.getInt(1), Database.parse(row.getString(2), type, place));
        };
        String sql = "SELECT season, json FROM " + table + " WHERE matchup = ? AND season BETWEEN ? AND ?";
        return ImmutableSortedMap.copyOf(database.query(sql, reader, matchup, first, first + (long) seasons - 1));
    }

    /** The season after the last that the store has a battle of. */
    public int nextSeason(String matchup) {
        return database.number("SELECT coalesce(max(season) + 1, 0) FROM battle WHERE matchup = ?", matchup);
    }

    /** Empty until it has a battle or a failure. */
    public Optional<Label> label(String matchup) {
        return database.first(
                "SELECT challenger, opponents, conditions FROM matchup WHERE key = ?",
                row -> new Label(matchup, row.getString(1), row.getString(2), row.getString(3)),
                matchup);
    }

    /** Keeps battles and failures by season, all or none, but for those that another run got to first. */
    public void add(Label matchup, Map<Integer, Battle> battles, Map<Integer, Failure> failures) {
        database.write(() -> {
            database.update(
                    "INSERT OR IGNORE INTO matchup VALUES (?, ?, ?, ?)",
                    matchup.key(),
                    matchup.challenger(),
                    matchup.opponents(),
                    matchup.conditions());
            Map.of("battle", battles, "failure", failures)
                    .forEach((table, rows) -> rows.forEach((season, row) -> database.update(
                            "INSERT OR IGNORE INTO " + table + " VALUES (?, ?, ?)",
                            matchup.key(),
                            season,
                            Json.write(row))));
        });
    }

    /** So that its season is played again. */
    public void dropFailure(String matchup, int season) {
        database.write(() -> database.update("DELETE FROM failure WHERE matchup = ? AND season = ?", matchup, season));
    }

    /** Makes a run the latest, in place of an earlier one of the same matchups and scoring. */
    public void remember(Run run) {
        if (!latestRuns(1).contains(run)) {
            database.write(() -> database.update(
                    "INSERT OR REPLACE INTO run VALUES ((SELECT coalesce(max(id), 0) + 1 FROM run), ?, ?)",
                    run.key(),
                    Json.write(run)));
        }
    }

    /** The one that {@link #remember} would replace. */
    public Optional<Run> earlier(Run run) {
        return runs("WHERE key = ?", run.key()).stream().findFirst();
    }

    /** Newest first. */
    public List<Run> latestRuns(int count) {
        return runs("ORDER BY id DESC LIMIT ?", count);
    }

    /** Newest first. */
    public List<Run> runs() {
        return latestRuns(Integer.MAX_VALUE);
    }

    private List<Run> runs(String clause, Object value) {
        return database.query(
                "SELECT json, id FROM run " + clause,
                row -> Database.parse(row.getString(1), Run.class, "id " + row.getInt(2) + " in the table run"),
                value);
    }

    @Override
    public void close() {
        database.close();
    }
}
