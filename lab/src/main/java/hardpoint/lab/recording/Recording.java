package hardpoint.lab.recording;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import hardpoint.api.Point;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Digest;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.recording.RecordingFile;
import hardpoint.robot.RecordingRobot;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.log.BattleLog;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * One real battle as the recorded robot saw it. docs/formats.md describes the file.
 */
public record Recording(RecordingFile content) {

    public static final String ENDING = ".hpr";

    private static final int BULLET_BYTES = 44;
    private static final int MAX_TURN_BYTES = 1 << 16;
    private static final Pattern SEASON_IN_NAME = Pattern.compile(".*-(\\d{1,9})");

    /** A bullet of any side, as the engine had it. The recorded robot is owner 0. */
    public record TrueBullet(int round, int fireTime, int owner, Point origin, double heading, double power) {}

    /** A class of its own, since the mapper is slow to make and a replay does not need it. */
    private static final class Cbor {
        static final ObjectMapper MAPPER = new CBORMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    private interface Reading<T> {
        T read(Path file) throws IOException;
    }

    /** Records a loadout's battle from the turns that its kernel told of, or from the log if it crashed before any. */
    public static Recording of(BattleOutcome outcome, Loadout loadout, Schedule.Pairing pairing) {
        BattleLog log = Objects.requireNonNull(outcome.log());
        String robot = loadout.identity().fullName();
        Map<String, List<String>> properties = outcome.robots().get(0).properties();
        List<String> turns = properties.getOrDefault(RecordingRobot.TURN_PROPERTY, List.of());
        List<String> seeds = properties.getOrDefault(RecordingRobot.SEED_PROPERTY, List.of());
        return seeds.isEmpty()
                ? ofLog(log, robot, pairing, 0)
                : of(
                        robot,
                        loadout.members().stream().findFirst().orElse(loadout).toToml(),
                        pairing,
                        Long.parseLong(seeds.get(0)),
                        Lists.transform(turns, Base64.getDecoder()::decode),
                        log);
    }

    /** Records any robot's battle from the engine's log alone. */
    public static Recording ofLog(BattleLog log, String robot, Schedule.Pairing pairing, long seed) {
        List<byte[]> turns = new ArrayList<>();
        ByteBuffer encoded = ByteBuffer.allocate(MAX_TURN_BYTES);
        for (int round = 0; round < log.rounds().size(); round++) {
            new TurnsFromLog(log, round).forEach(turn -> {
                TurnCodec.write(encoded.clear(), turn);
                turns.add(Arrays.copyOf(encoded.array(), encoded.position()));
            });
        }
        return of(robot, "", pairing, seed, turns, log);
    }

    private static Recording of(
            String robot, String loadout, Schedule.Pairing pairing, long seed, List<byte[]> turns, BattleLog log) {
        int count =
                log.rounds().stream().mapToInt(round -> round.bullets().size()).sum();
        ByteBuffer bullets =
                ByteBuffer.allocate(Integer.BYTES + BULLET_BYTES * count).putInt(count);
        for (int round = 0; round < log.rounds().size(); round++) {
            for (BattleLog.Bullet bullet : log.rounds().get(round).bullets()) {
                bullets.putInt(round).putInt(bullet.fireTime()).putInt(bullet.owner());
                bullets.putDouble(bullet.x())
                        .putDouble(bullet.y())
                        .putDouble(bullet.heading())
                        .putDouble(bullet.power());
            }
        }
        String opponentKey =
                Digest.ofText(pairing.opponents().stream().map(Robot::key).collect(Collectors.joining(",")));
        RecordingFile.Names names = new RecordingFile.Names(robot, pairing.label(), opponentKey);
        ByteBuffer joined = ByteBuffer.wrap(Bytes.concat(turns.toArray(byte[][]::new)));
        return new Recording(new RecordingFile(
                names, loadout, EngineRound.arenaOf(log), seed, turns.size(), joined, bullets.flip()));
    }

    public List<TrueBullet> bullets() {
        ByteBuffer in = content.bullets().duplicate();
        List<TrueBullet> bullets = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            bullets.add(new TrueBullet(
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    new Point(in.getDouble(), in.getDouble()),
                    in.getDouble(),
                    in.getDouble()));
        }
        return bullets;
    }

    public String robot() {
        return content.names().robot();
    }

    /** @param file where it was read from */
    public Loadout loadout(Path file, Catalog catalog) {
        return Loadout.parse(content.loadout(), "the loadout in " + file, catalog);
    }

    public String opponent() {
        return content.names().opponent();
    }

    public int turnCount() {
        return content.turnCount();
    }

    /** Reads files, and takes something from each battle. Copies of a battle count once. */
    public static <T> List<T> readDistinct(List<Path> files, Tasks tasks, BiFunction<Path, Recording, T> take) {
        Map<String, T> battles = new LinkedHashMap<>();
        tasks.map(files, file -> {
                    Recording recording = read(file);
                    return Map.entry(recording.fingerprint(), take.apply(file, recording));
                })
                .forEach(battle -> battles.putIfAbsent(battle.getKey(), battle.getValue()));
        return List.copyOf(battles.values());
    }

    /** Equal for copies of one battle. */
    public String fingerprint() {
        Checksum sum = new CRC32C();
        sum.update(content.turns().duplicate());
        return opponent() + " " + turnCount() + " " + sum.getValue();
    }

    /** Whether {@link #filesAt} is the way to read a path. */
    public static boolean existsAt(Path place) {
        return place.toString().toLowerCase(Locale.ROOT).endsWith(ENDING)
                || !foldersAt(place).isEmpty();
    }

    /** The recording at a path, or all those in a folder, or in its one sub-folder that has any. */
    public static List<Path> filesAt(Path place) {
        if (Files.isRegularFile(place)) {
            return List.of(place);
        }
        List<Path> folders = foldersAt(place);
        if (folders.isEmpty()) {
            throw new UserError(
                    "there is no recording (*" + ENDING + ") at " + place + "; make some with hardpoint record");
        }
        if (folders.size() > 1) {
            throw new UserError(place + " has the recordings of several robots or builds; name one of these:\n  "
                    + Joiner.on("\n  ").join(folders));
        }
        return UserFiles.list(folders.get(0), ENDING);
    }

    /** {@code why} saves each robot's battles in a sub-folder of their own. */
    private static List<Path> foldersAt(Path place) {
        if (holdsRecordings(place)) {
            return List.of(place);
        }
        return Files.isDirectory(place)
                ? UserFiles.list(place, "").stream()
                        .filter(Recording::holdsRecordings)
                        .toList()
                : List.of();
    }

    private static boolean holdsRecordings(Path folder) {
        return Files.isDirectory(folder)
                && Files.isReadable(folder)
                && !UserFiles.list(folder, ENDING).isEmpty();
    }

    public void forEachTurn(Consumer<TurnCodec.Turn> receiver) {
        TurnCodec codec = new TurnCodec();
        ByteBuffer in = content.turns().duplicate();
        while (in.hasRemaining()) {
            receiver.accept(codec.read(in));
        }
    }

    public void write(Path file) {
        UserFiles.write(file, out -> content.write(out, new byte[0]));
    }

    public void write(Path file, BattleDetails details) {
        UserFiles.write(file, out -> content.write(out, Cbor.MAPPER.writeValueAsBytes(details)));
    }

    public static Recording read(Path file) {
        return new Recording(open(file, RecordingFile::read));
    }

    public static boolean hasDetails(Path file) {
        return open(file, RecordingFile::hasDetails);
    }

    /** Empty for a recording of format 1. */
    public static Optional<BattleDetails> details(Path file) {
        return open(file, path -> {
            byte[] bytes = RecordingFile.readDetails(path);
            return bytes.length == 0
                    ? Optional.empty()
                    : Optional.of(converted(Cbor.MAPPER.readValue(bytes, BattleDetails.class), file));
        });
    }

    /** The first recordings of format 2 have no repeat command, and their season is only in the file's name. */
    private static BattleDetails converted(BattleDetails stored, Path file) {
        if (stored.repeat() != null) {
            return stored;
        }
        Matcher name = SEASON_IN_NAME.matcher(UserFiles.stem(file));
        int season = name.matches() ? Integer.parseInt(name.group(1)) : 0;
        return new BattleDetails(stored.seed(), season, "", stored.robotKey(), stored.log(), stored.trace());
    }

    private static <T> T open(Path file, Reading<T> reader) {
        try {
            return reader.read(file);
        } catch (RecordingFile.BadFile problem) {
            throw new UserError(String.valueOf(problem.getMessage()), problem);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }
}
