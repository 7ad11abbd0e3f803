package hardpoint.lab.store;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Digest;
import hardpoint.lab.Json;
import hardpoint.lab.TempFolder;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.rumble.CodeSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The robots that a store keeps, with their JARs. */
public final class Versions {
    /** The recency of a version that only a search made, and that is thus never the latest or the previous one. */
    private static final int SET_ASIDE = -1;

    /** A version outside any store, with its JARs by their digests. */
    record Copy(
            String key, Version.Details details, @Nullable String loadout, Map<String, byte[]> jars, boolean own) {}

    private final Database database;

    Versions(Database database) {
        this.database = database;
    }

    /** A robot that is already kept has its old number and date, but becomes the latest. */
    public Version keep(Robot robot, Version.Details details, @Nullable String loadout) {
        Map<String, byte[]> jars = new HashMap<>();
        for (Robot each : robot.members().isEmpty() ? List.of(robot) : robot.members()) {
            try {
                jars.put(each.digest(), Files.readAllBytes(each.jar()));
            } catch (IOException problem) {
                throw UserError.cannot("read", each.jar(), problem);
            }
        }
        // Measuring takes half a second, so it is done only the first time.
        Version.Details measured =
                withKey(robot.key()).isPresent() ? details : details.withCodeSize(CodeSize.of(robot));
        keep(new Copy(robot.key(), measured, loadout, jars, robot.own()));
        return withKey(robot.key()).orElseThrow();
    }

    /** Keeps what a search built, without making it the latest. */
    public Version keepAside(Robot robot, String loadout) {
        return keep(robot, Version.Details.now(robot, null, null).withRecency(SET_ASIDE), loadout);
    }

    /** How a command line names it. */
    public List<String> words(Version version) {
        return List.of(version.reference(), "--store", database.file().toString());
    }

    void keep(Copy copy) {
        database.write(() -> {
            copy.jars.forEach(
                    (digest, bytes) -> database.update("INSERT OR IGNORE INTO jar VALUES (?, ?)", digest, bytes));
            database.update(
                    "INSERT OR IGNORE INTO robot (key, json) VALUES (?, ?)", copy.key, Json.write(copy.details));
            if (copy.details.recency() == SET_ASIDE) {
                return;
            }
            Version latest = latestFirst().stream()
                    .findFirst()
                    .or(() -> withKey(copy.key))
                    .orElseThrow();
            int recency =
                    Math.max(0, latest.details().recency()) + (latest.key().equals(copy.key) ? 0 : 1);
            // A robot that was first measured as a JAR gains its loadout when that is measured.
            database.update(
                    "UPDATE robot SET json = ?, loadout = coalesce(loadout, ?), own = max(own, ?) WHERE key = ?",
                    Json.write(withKey(copy.key).orElseThrow().details().withRecency(recency)),
                    copy.loadout,
                    copy.own,
                    copy.key);
        });
    }

    /** For another store, whose user may not be the one who built it. */
    Copy copy(Version version) {
        Version.Contents robot = version.details().robot();
        Map<String, byte[]> jars = new HashMap<>();
        for (Version.Contents each : robot.members().isEmpty() ? List.of(robot) : robot.members()) {
            jars.put(each.digest(), jar(version, each.digest()));
        }
        return new Copy(version.key(), version.details(), loadout(version).orElse(null), jars, false);
    }

    /** Newest first. */
    public List<Version> all() {
        return select("ORDER BY number DESC");
    }

    /** Going back to an old version makes it the latest again, so the next edit is not set against a dropped one. */
    public List<Version> latestFirst() {
        return all().stream()
                .filter(version -> version.details().recency() != SET_ASIDE)
                .sorted(Comparator.comparingInt(version -> -version.details().recency()))
                .toList();
    }

    public Optional<Version> of(Run.Side side) {
        return Optional.ofNullable(side.key()).flatMap(this::withKey);
    }

    public Optional<Version> withKey(String key) {
        return select("WHERE key = ?", key).stream().findFirst();
    }

    public Version get(String reference) {
        List<Version> all = all();
        return all.stream()
                .filter(version -> version.reference().equals(reference.strip()))
                .findFirst()
                .orElseThrow(() -> new UserError("there is no version " + reference + " in " + database.file()
                        + (all.isEmpty()
                                ? ", which keeps no robot yet"
                                : "; the highest is " + all.get(0).reference() + ", and hardpoint history lists all")));
    }

    /** The latest that differs from a robot, and is of its class and form. */
    public Optional<Version> previous(Version robot) {
        return latestFirst().stream()
                .filter(version -> !version.key().equals(robot.key())
                        && version.details().challenge() == robot.details().challenge()
                        && version.details()
                                .robot()
                                .className()
                                .equals(robot.details().robot().className()))
                .findFirst();
    }

    /** Merged into one file; empty for a robot that was measured as a JAR or as class files. */
    public Optional<String> loadout(Version version) {
        return database
                .query(
                        "SELECT loadout FROM robot WHERE number = ? AND loadout IS NOT NULL",
                        row -> row.getString(1),
                        version.number())
                .stream()
                .findFirst();
    }

    /** The very robot that was measured. */
    public Robot extract(Version version, TempFolder temp) {
        return extract(version, version.details().robot(), temp);
    }

    private Robot extract(Version version, Version.Contents robot, TempFolder temp) {
        List<Robot> members = robot.members().stream()
                .map(member -> extract(version, member, temp))
                .toList();
        Path jar = members.isEmpty() ? temp.fresh() : members.get(0).jar();
        if (members.isEmpty()) {
            UserFiles.write(jar, out -> out.write(jar(version, robot.digest())));
            if (!Digest.ofFile(jar).equals(robot.digest())) {
                throw damaged(version);
            }
        }
        return new Robot(robot.className(), robot.version(), jar, robot.digest(), members, version.own());
    }

    private byte[] jar(Version version, String digest) {
        return database.query("SELECT bytes FROM jar WHERE digest = ?", row -> row.getBytes(1), digest).stream()
                .findFirst()
                .orElseThrow(() -> damaged(version));
    }

    private UserError damaged(Version version) {
        return new UserError("the JAR of " + version.label() + " in the store " + database.file() + " is damaged");
    }

    private List<Version> select(String clause, Object... values) {

        return database.query(
                "SELECT number, key, json, own FROM robot " + clause,
                row -> new Version(
                        row.getInt(1),
                        row.getString(2),
                        Database.parse(
                                row.getString(3),
                                Version.Details.class,
                                "number " + row.getInt(1) + " in the table robot"),
                        row.getBoolean(4)),
                values);
    }
}
