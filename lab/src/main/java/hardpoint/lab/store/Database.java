package hardpoint.lab.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Throwables;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** A store's SQLite file and the versions of its tables. */
final class Database implements AutoCloseable {
    /** "HPnt", which marks the file as ours. */
    private static final int APPLICATION_ID = 0x48506e74;

    private static final int BUSY_MILLIS = 60_000;

    /** The statements that lead from each version to the next. An empty file is version 0. */
    private static final List<List<String>> MIGRATIONS = List.of(
            List.of(
                    "CREATE TABLE matchup (key TEXT PRIMARY KEY, challenger TEXT NOT NULL, opponents TEXT NOT NULL,"
                            + " conditions TEXT NOT NULL)",
                    "CREATE TABLE battle (matchup TEXT NOT NULL, season INTEGER NOT NULL, json TEXT NOT NULL,"
                            + " PRIMARY KEY (matchup, season))",
                    "CREATE TABLE run (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL)",
                    "PRAGMA application_id = " + APPLICATION_ID),
            List.of(
                    "CREATE TABLE robot (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL,"
                            + " loadout TEXT, own INTEGER NOT NULL DEFAULT 0)",
                    "CREATE TABLE jar (digest TEXT PRIMARY KEY, bytes BLOB NOT NULL)"),
            List.of("CREATE TABLE failure (matchup TEXT NOT NULL, season INTEGER NOT NULL, json TEXT NOT NULL,"
                    + " PRIMARY KEY (matchup, season))"));

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException, IOException;
    }

    private final Path file;
    private final Connection connection;
    private boolean hasStandIns;

    Database(Path file, boolean existing) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        try {
            UserFiles.createFolder(file.toAbsolutePath().resolveSibling(""));
            connection = config.createConnection(address(file.toAbsolutePath().toUri()));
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

    /** SQLite refuses a host in the address, and takes a Windows network path only as part of the path. */
    static String address(URI file) {
        return "jdbc:sqlite:" + (file.getRawAuthority() == null ? file : "file://" + file.getRawSchemeSpecificPart());
    }

    private void prepare(boolean existing) {
        if (!existing && number("SELECT count(*) FROM sqlite_master") == 0 && version() == 0) {
            write(() -> {});
        }
        if (number("PRAGMA application_id") != APPLICATION_ID) {
            throw new UserError(file + " is some other program's database, not a Hardpoint store");
        }
        if (version() > MIGRATIONS.size()) {
            throw new UserError(file + " was written by a newer Hardpoint; upgrade, or use another --store");
        }
        // Empty tables in memory stand in for those that an older store lacks, so that reading it changes nothing.
        update("ATTACH ':memory:' AS missing");
        hasStandIns = true;
        MIGRATIONS.stream()
                .skip(version())
                .flatMap(List::stream)
                .forEach(statement -> update(statement.replace("CREATE TABLE ", "CREATE TABLE missing.")));
    }

    Path file() {
        return file;
    }

    private int version() {
        return number("PRAGMA user_version");
    }

    /** Makes all the changes or none. Only this migrates a store, so one that is merely read stays as it is. */
    void write(Runnable changes) {
        if (hasStandIns) {
            update("DETACH missing");
            hasStandIns = false;
        }
        update("BEGIN IMMEDIATE");
        try {
            // Read under the lock, since another run may have migrated while this one waited.
            for (int version = version(); version < MIGRATIONS.size(); version++) {
                MIGRATIONS.get(version).forEach(this::update);
                update("PRAGMA user_version = " + (version + 1));
            }
            changes.run();
            update("COMMIT");
        } catch (RuntimeException problem) {
            try {
                update("ROLLBACK");
            } catch (UserError alreadyRolledBack) {
                problem.addSuppressed(alreadyRolledBack);
            }
            throw problem;
        }
    }

    static <T> T parse(String json, Class<T> type, String row) throws IOException {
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

    int number(String sql, Object... values) {
        return query(sql, row -> row.getInt(1), values).get(0);
    }

    <T> Optional<T> first(String sql, RowReader<T> reader, Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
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

    void update(String sql, @Nullable Object... values) {
        try (PreparedStatement statement = statement(sql, values)) {
            statement.execute();
        } catch (SQLException problem) {
            throw failure(problem);
        }
    }

    private PreparedStatement statement(String sql, @Nullable Object... values) throws SQLException {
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
