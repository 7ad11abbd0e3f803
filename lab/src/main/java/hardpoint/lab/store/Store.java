package hardpoint.lab.store;

import hardpoint.assembly.UserError;
import hardpoint.lab.Digest;
import hardpoint.lab.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Results in a SQLite file, one commit a battle. Several processes may use one file at once. */
public final class Store implements AutoCloseable {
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

    /** The stored battles of a matchup, by season, below a number of seasons. */
    public SortedMap<Integer, Battle> battles(String matchup, int seasons) {
        SortedMap<Integer, Battle> battles = new TreeMap<>();
        database.query(
                        "SELECT season, json FROM battle WHERE matchup = ? AND season < ?",
                        row -> Map.entry(
                                row.getInt(1),
                                Database.parse(
                                        row.getString(2),
                                        Battle.class,
                                        "season " + row.getInt(1) + " of matchup " + matchup + " in the table battle")),
                        matchup,
                        seasons)
                .forEach(battle -> battles.put(battle.getKey(), battle.getValue()));
        return battles;
    }

    /** Moves a battle to a table that no command reads, so that its season can be played again and nothing is lost. */
    public void setAside(String matchup, int season) {
        // Another run may have replaced it by now, with a battle that has the field.
        String oldRow = " FROM battle WHERE matchup = ? AND season = ? AND json ->> 'crashes' IS NULL";
        database.write(() -> {
            database.update("CREATE TABLE IF NOT EXISTS set_aside (matchup TEXT NOT NULL, season INTEGER NOT NULL,"
                    + " json TEXT NOT NULL)");
            database.update("INSERT INTO set_aside SELECT matchup, season, json" + oldRow, matchup, season);
            database.update("DELETE" + oldRow, matchup, season);
        });
    }

    /** What a matchup is, in words; empty until it has a battle. */
    public Optional<Matchup.Label> label(String matchup) {
        return database
                .query(
                        "SELECT challenger, opponents, conditions FROM matchup WHERE key = ?",
                        row -> new Matchup.Label(matchup, row.getString(1), row.getString(2), row.getString(3)),
                        matchup)
                .stream()
                .findFirst();
    }

    /** Keeps battles by season, all or none, but for those that another run got to first. */
    public void add(Matchup.Label matchup, Map<Integer, Battle> battles) {
        database.write(() -> {
            database.update(
                    "INSERT OR IGNORE INTO matchup VALUES (?, ?, ?, ?)",
                    matchup.key(),
                    matchup.challenger(),
                    matchup.opponents(),
                    matchup.conditions());
            battles.forEach((season, battle) -> database.update(
                    "INSERT OR IGNORE INTO battle VALUES (?, ?, ?)", matchup.key(), season, Json.write(battle)));
        });
    }

    /** Makes a run the latest, in place of an earlier one of the same matchups and scoring. */
    public void remember(Run run) {
        if (latestRuns(1).contains(run)) {
            return;
        }
        String matchups = run.sides().stream()
                .flatMap(side -> side.rows().stream())
                .map(Run.Row::matchup)
                .collect(Collectors.joining());
        database.write(() -> database.update(
                "INSERT OR REPLACE INTO run VALUES ((SELECT coalesce(max(id), 0) + 1 FROM run), ?, ?)",
                Digest.ofText(run.scoring() + matchups),
                Json.write(run)));
    }

    /** Newest first. */
    public List<Run> latestRuns(int count) {
        return database.query(
                "SELECT json, id FROM run ORDER BY id DESC LIMIT ?",
                row -> Database.parse(row.getString(1), Run.class, "id " + row.getInt(2) + " in the table run"),
                count);
    }

    /** Newest first. */
    public List<Run> runs() {
        return latestRuns(Integer.MAX_VALUE);
    }

    @Override
    public void close() {
        database.close();
    }
}
