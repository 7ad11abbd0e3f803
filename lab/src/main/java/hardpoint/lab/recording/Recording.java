package hardpoint.lab.recording;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import hardpoint.api.Arena;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.robot.RecordingRobot;
import hardpoint.robot.TurnCodec;
import hardpoint.testkit.recording.RecordingFile;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.log.BattleLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One real battle as the recorded robot saw it. docs/formats.md describes the file.
 *
 * @param opponentKey tells apart opponents of one name; empty in a recording of format 1
 * @param loadout the robot's loadout, merged, as TOML; empty for a robot that has no kernel
 * @param turns each turn in {@link TurnCodec}'s layout
 * @param bullets the true bullets of all sides; the robot is owner 0
 */
public record Recording(
        String robot,
        String opponent,
        String opponentKey,
        String loadout,
        Arena arena,
        long seed,
        int turnCount,
        ByteBuffer turns,
        List<BattleOutcome.Bullet> bullets) {
    public static final String ENDING = ".hpr";
    private static final int BULLET_BYTES = 44;
    private static final int MAX_TURN_BYTES = 1 << 16;

    /** Apart, since it is slow to make and a replay does not need it. */
    private static final class Cbor {
        static final ObjectMapper MAPPER = new CBORMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    private interface Reading<T> {
        T read(Path file) throws IOException;
    }

    /** Of a robot with a kernel, which told of each turn itself. */
    public static Recording of(BattleOutcome outcome, Loadout loadout, Schedule.Pairing pairing) {
        Map<String, List<String>> properties = outcome.robots().get(0).properties();
        List<String> turns = properties.getOrDefault(RecordingRobot.TURN_PROPERTY, List.of());
        List<String> seeds = properties.getOrDefault(RecordingRobot.SEED_PROPERTY, List.of());
        if (seeds.isEmpty()) {
            throw new UserError("the robot recorded nothing against " + pairing.label() + ":\n"
                    + outcome.robots().get(0).console());
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        turns.forEach(turn -> bytes.writeBytes(Base64.getDecoder().decode(turn)));
        return new Recording(
                loadout.identity().fullName(),
                pairing.label(),
                opponentKey(pairing),
                loadout.toToml(),
                arena(pairing.rules()),
                Long.parseLong(seeds.get(0)),
                turns.size(),
                ByteBuffer.wrap(bytes.toByteArray()),
                outcome.bullets());
    }

    /** Of any robot, from the engine's log alone. */
    public static Recording ofLog(BattleLog log, String robot, Schedule.Pairing pairing, long seed) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ByteBuffer encoded = ByteBuffer.allocate(MAX_TURN_BYTES);
        AtomicInteger turns = new AtomicInteger();
        List<BattleOutcome.Bullet> bullets = new ArrayList<>();
        for (int round = 0; round < log.rounds().size(); round++) {
            new LoggedTurns(log, round).forEach(turn -> {
                TurnCodec.write(encoded.clear(), turn);
                bytes.write(encoded.array(), 0, encoded.position());
                turns.incrementAndGet();
            });
            for (BattleLog.Bullet bullet : log.rounds().get(round).bullets()) {
                bullets.add(new BattleOutcome.Bullet(
                        round,
                        bullet.fireTime(),
                        bullet.owner(),
                        bullet.x(),
                        bullet.y(),
                        bullet.heading(),
                        bullet.power()));
            }
        }
        return new Recording(
                robot,
                pairing.label(),
                opponentKey(pairing),
                "",
                arena(pairing.rules()),
                seed,
                turns.get(),
                ByteBuffer.wrap(bytes.toByteArray()),
                bullets);
    }

    private static String opponentKey(Schedule.Pairing pairing) {
        return Digest.ofText(pairing.opponents().stream().map(Robot::key).collect(Collectors.joining(",")));
    }

    private static Arena arena(BattleRequest.Rules rules) {
        return new Arena(rules.width(), rules.height(), Arena.STANDARD.coolingRate(), rules.rounds());
    }

    /** The recording at a path, or all those in a folder. */
    public static List<Path> filesAt(Path place) {
        List<Path> files = Files.isRegularFile(place) ? List.of(place) : UserFiles.list(place, ENDING);
        if (files.isEmpty()) {
            throw new UserError(
                    "there is no recording (*" + ENDING + ") in " + place + "; make some with hardpoint record");
        }
        return files;
    }

    public void forEachTurn(Consumer<TurnCodec.Turn> receiver) {
        TurnCodec codec = new TurnCodec();
        ByteBuffer in = turns.duplicate();
        while (in.hasRemaining()) {
            receiver.accept(codec.read(in));
        }
    }

    public void write(Path file) {
        write(file, new byte[0]);
    }

    public void write(Path file, BattleDetails details) {
        try {
            write(file, Cbor.MAPPER.writeValueAsBytes(details));
        } catch (JsonProcessingException notARecord) {
            throw new IllegalArgumentException(notARecord);
        }
    }

    private void write(Path file, byte[] details) {
        ByteBuffer packed = ByteBuffer.allocate(Integer.BYTES + BULLET_BYTES * bullets.size())
                .putInt(bullets.size());
        for (BattleOutcome.Bullet bullet : bullets) {
            packed.putInt(bullet.round()).putInt(bullet.fireTime()).putInt(bullet.owner());
            packed.putDouble(bullet.x()).putDouble(bullet.y());
            packed.putDouble(bullet.heading()).putDouble(bullet.power());
        }
        RecordingFile content = new RecordingFile(
                new RecordingFile.Names(robot, opponent, opponentKey),
                loadout,
                arena,
                seed,
                turnCount,
                turns,
                packed.flip());
        UserFiles.write(file, out -> content.write(out, details));
    }

    public static Recording read(Path file) {
        RecordingFile content = open(file, RecordingFile::read);
        return new Recording(
                content.names().robot(),
                content.names().opponent(),
                content.names().opponentKey(),
                content.loadout(),
                content.arena(),
                content.seed(),
                content.turnCount(),
                content.turns(),
                bullets(content.bullets()));
    }

    /** Who fought, at little cost. */
    public static RecordingFile.Names names(Path file) {
        return open(file, RecordingFile::readNames);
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
                    : Optional.of(Cbor.MAPPER.readValue(bytes, BattleDetails.class));
        });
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

    private static List<BattleOutcome.Bullet> bullets(ByteBuffer in) {
        List<BattleOutcome.Bullet> bullets = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            bullets.add(new BattleOutcome.Bullet(
                    in.getInt(),
                    in.getInt(),
                    in.getInt(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble()));
        }
        return bullets;
    }
}
