package hardpoint.lab.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Throwables;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import hardpoint.lab.engine.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sqlite.SQLiteConfig;

/** Results in a SQLite file, one commit a battle. Several processes may use one file at once. */
public final class Store implements AutoCloseable {
    static final int VERSION = 1;
    /** "HPnt", which marks the file as ours. */
    private static final int APPLICATION_ID = 0x48506e74;

    private static final int BUSY_MILLIS = 60_000;
    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE matchup (key TEXT PRIMARY KEY, challenger TEXT NOT NULL, opponents TEXT NOT NULL,"
                    + " conditions TEXT NOT NULL)",
            "CREATE TABLE battle (matchup TEXT NOT NULL, season INTEGER NOT NULL, json TEXT NOT NULL,"
                    + " PRIMARY KEY (matchup, season))",
            "CREATE TABLE run (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL)",
            "PRAGMA application_id = " + APPLICATION_ID,
            "PRAGMA user_version = " + VERSION);

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    private final Path file;
    private final Connection connection;

    /** Opens the file, making it if there is none. */
    public Store(Path file) {
        this(file, false);
    }

    /** Opens a file that must be a store already. */
    public static Store existing(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UserError("there is no store " + file);
        }
        return new Store(file, true);
    }

    private Store(Path file, boolean existing) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        try {
            UserFiles.createFolder(file.toAbsolutePath().resolveSibling(""));
            connection = config.createConnection(
                    "jdbc:sqlite:" + file.toAbsolutePath().toUri());
        } catch (SQLException | IOException problem) {
            throw failure(problem);
        }
        try {
            prepare(existing);
        } catch (UserError problem) {
            close();
            throw problem;
        }
    }

    private void prepare(boolean existing) {
        if (!existing && number("SELECT count(*) FROM sqlite_master") == 0) {
            update("BEGIN IMMEDIATE");
            // Another run may have made the tables while this one waited for the lock.
            if (number("SELECT count(*) FROM sqlite_master") == 0) {
                SCHEMA.forEach(this::update);
            }
            update("COMMIT");
        }
        if (number("PRAGMA application_id") != APPLICATION_ID) {
            throw new UserError(file + " is some other program's database, not a Hardpoint store");
        }
        if (number("PRAGMA user_version") > VERSION) {
            throw new UserError(file + " was written by a newer Hardpoint; upgrade, or use another --store");
        }
    }

    /** The stored battles of a matchup, by season, below a number of seasons. */
    public SortedMap<Integer, Battle> battles(String matchup, int seasons) {
        SortedMap<Integer, Battle> battles = new TreeMap<>();
        query(
                        "SELECT season, json FROM battle WHERE matchup = ? AND season < ?",
                        row -> Map.entry(
                                row.getInt(1),
                                parse(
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
        update("BEGIN IMMEDIATE");
        update("CREATE TABLE IF NOT EXISTS set_aside (matchup TEXT NOT NULL, season INTEGER NOT NULL,"
                + " json TEXT NOT NULL)");
        update("INSERT INTO set_aside SELECT matchup, season, json" + oldRow, matchup, season);
        update("DELETE" + oldRow, matchup, season);
        update("COMMIT");
    }

    /** What a matchup is, in words; empty until it has a battle. */
    public Optional<Matchup.Label> label(String matchup) {
        return query(
                        "SELECT challenger, opponents, conditions FROM matchup WHERE key = ?",
                        row -> new Matchup.Label(matchup, row.getString(1), row.getString(2), row.getString(3)),
                        matchup)
                .stream()
                .findFirst();
    }

    /** Keeps battles by season, all or none, but for those that another run got to first. */
    public void add(Matchup.Label matchup, Map<Integer, Battle> battles) {
        update("BEGIN IMMEDIATE");
        update(
                "INSERT OR IGNORE INTO matchup VALUES (?, ?, ?, ?)",
                matchup.key(),
                matchup.challenger(),
                matchup.opponents(),
                matchup.conditions());
        battles.forEach((season, battle) ->
                update("INSERT OR IGNORE INTO battle VALUES (?, ?, ?)", matchup.key(), season, Json.write(battle)));
        update("COMMIT");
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
        update(
                "INSERT OR REPLACE INTO run VALUES ((SELECT coalesce(max(id), 0) + 1 FROM run), ?, ?)",
                Digest.ofText(run.scoring() + matchups),
                Json.write(run));
    }

    /** Newest first. */
    public List<Run> latestRuns(int count) {
        return query(
                "SELECT json, id FROM run ORDER BY id DESC LIMIT ?",
                row -> parse(row.getString(1), Run.class, "id " + row.getInt(2) + " in the table run"),
                count);
    }

    private static <T> T parse(String json, Class<T> type, String row) throws IOException {
        try {
            return Objects.requireNonNull(Json.read(json, type), "it is empty");
        } catch (IOException | NullPointerException | IllegalArgumentException wrongShape) {
            Throwable root = Throwables.getRootCause(wrongShape);
            String cause = root instanceof JsonProcessingException syntax
                    ? syntax.getOriginalMessage()
                    : Objects.requireNonNullElse(root.getMessage(), "a value is missing");
            throw new IOException("the row for " + row + " is damaged (" + cause + ")", wrongShape);
        }
    }

    private int number(String sql) {
        return query(sql, row -> row.getInt(1)).get(0);
    }

    private <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
        try (PreparedStatement statement = statement(sql, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException | IOException problem) {
            throw failure(problem);
        }
    }

    private void update(String sql, Object... values) {
        try (PreparedStatement statement = statement(sql, values)) {
            statement.execute();
        } catch (SQLException problem) {
            throw failure(problem);
        }
    }

    private PreparedStatement statement(String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    private UserError failure(Exception problem) {
        return new UserError("cannot use the store " + file + ": " + problem.getMessage(), problem);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException problem) {
            throw failure(problem);
        }
    }
}
