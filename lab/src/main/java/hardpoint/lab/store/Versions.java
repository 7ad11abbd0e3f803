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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The robots that a store keeps, with their JARs. */
public final class Versions {
    /** The recency of a version that only a search made, and that is thus never the latest or the previous one. */
    private static final int SET_ASIDE = -1;

    private final Database database;

    Versions(Database database) {
        this.database = database;
    }

    /** A robot that is already kept has its old number and date, but becomes the latest. */
    public Version keep(Robot robot, Version.Details details, @Nullable String loadout) {
        // Measuring takes half a second, so it is done only the first time.
        Version.Details measured =
                details.codeSize() != null || withKey(robot.key()).isPresent()
                        ? details
                        : details.withCodeSize(CodeSize.of(robot));
        database.write(() -> {
            robot.robots().forEach(this::keepJar);
            Version.Details kept = withKey(robot.key()).map(Version::details).orElse(measured);
            int highest = all().stream()
                    .filter(other -> !other.key().equals(robot.key()))
                    .mapToInt(other -> other.details().recency())
                    .max()
                    .orElse(SET_ASIDE);
            // A robot that was first measured as a JAR gains its loadout when that is measured.
            database.update(
                    "INSERT INTO robot (key, json, loadout, own) VALUES (?1, ?2, ?3, ?4) ON CONFLICT (key)"
                            + " DO UPDATE SET json = ?2, loadout = coalesce(loadout, ?3), own = max(own, ?4)",
                    robot.key(),
                    Json.write(details.recency() == SET_ASIDE ? kept : kept.withRecency(highest + 1)),
                    loadout,
                    robot.own());
        });
        return withKey(robot.key()).orElseThrow();
    }

    private void keepJar(Robot robot) {
        try {
            database.update("INSERT OR IGNORE INTO jar VALUES (?, ?)", robot.digest(), Files.readAllBytes(robot.jar()));
        } catch (IOException problem) {
            throw UserError.cannot("read", robot.jar(), problem);
        }
    }

    /** Keeps what a search built, without making it the latest. */
    public Version keepAside(Robot robot, String loadout) {
        return keep(robot, Version.Details.now(robot, null, null).withRecency(SET_ASIDE), loadout);
    }

    public void setNote(String reference, String note) {
        database.write(() -> {
            Version version = get(reference);
            database.update(
                    "UPDATE robot SET json = ? WHERE number = ?",
                    Json.write(version.details().withNote(note)),
                    version.number());
        });
    }

    /** The one of its class that was kept before it, but for those that a search made. */
    public Optional<Version> before(Version version) {
        return all().stream()
                .filter(other -> other.number() < version.number()
                        && other.details().recency() != SET_ASIDE
                        && other.details().challenge() == version.details().challenge()
                        && other.details()
                                .robot()
                                .className()
                                .equals(version.details().robot().className()))
                .findFirst();
    }

    /** How a command line names it. */
    public List<String> words(Version version) {
        return List.of(version.reference(), "--store", database.file().toString());
    }

    /** Reads a version now, to keep it later in another store, whose user may not be the one who built it. */
    Consumer<Versions> copy(Version version, TempFolder temp) {
        Robot robot = extract(new Version(version.number(), version.key(), version.details(), false), temp);
        String loadout = loadout(version).orElse(null);
        return other -> other.keep(robot, version.details(), loadout);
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

    /** The robot or team of a name whose JAR has this digest. */
    public Optional<Version> withJar(String className, String digest) {
        return all().stream()
                .filter(version -> {
                    Version.Contents robot = version.details().robot();
                    return robot.className().equals(className)
                            && (robot.members().isEmpty()
                                            ? robot
                                            : robot.members().get(0))
                                    .digest()
                                    .equals(digest);
                })
                .findFirst();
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
        String className = robot.details().robot().className();
        return latestFirst().stream()
                .filter(version -> !version.key().equals(robot.key())
                        && version.details().challenge() == robot.details().challenge()
                        && version.details().robot().className().equals(className))
                .findFirst();
    }

    /** Merged into one file; empty for a robot that was measured as a JAR or as class files. */
    public Optional<String> loadout(Version version) {
        return database.first(
                "SELECT loadout FROM robot WHERE number = ? AND loadout IS NOT NULL",
                row -> row.getString(1),
                version.number());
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
            byte[] bytes = database.first(
                            "SELECT bytes FROM jar WHERE digest = ?", row -> row.getBytes(1), robot.digest())
                    .orElse(new byte[0]);
            UserFiles.write(jar, out -> out.write(bytes));
            if (!Digest.ofFile(jar).equals(robot.digest())) {
                throw new UserError(
                        "the JAR of " + version.label() + " in the store " + database.file() + " is damaged");
            }
        }
        return new Robot(robot.className(), robot.version(), jar, robot.digest(), members, version.own());
    }

    private List<Version> select(String clause, Object... values) {
        Database.RowReader<Version> reader = row -> {
            String place = "number " + row.getInt(1) + " in the table robot";
            Version.Details details = Database.parse(row.getString(3), Version.Details.class, place);
            return new Version(row.getInt(1), row.getString(2), details, row.getBoolean(4));
        };
        return database.query("SELECT number, key, json, own FROM robot " + clause, reader, values);
    }
}
