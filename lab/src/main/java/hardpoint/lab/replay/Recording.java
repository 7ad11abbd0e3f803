package hardpoint.lab.replay;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import hardpoint.api.Arena;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.engine.Digest;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.robot.RecordingRobot;
import hardpoint.robot.TurnCodec;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One real battle as one of our robots saw it. docs/formats.md describes the file.
 *
 * @param opponentKey tells apart opponents of one name; empty in a recording of format 1
 * @param loadout the robot's loadout, merged, as TOML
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
    static final int VERSION = 2;
    private static final int MAGIC = 0x48505243;
    private static final int FIXED_BYTES = 64;
    private static final int BULLET_BYTES = 44;
    /** No real battle compresses this well, so a larger size is a damaged one, and not worth the memory. */
    private static final int MAX_RATIO = 200;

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
        BattleRequest.Rules rules = pairing.rules();
        return new Recording(
                loadout.identity().fullName(),
                pairing.label(),
                Digest.ofText(pairing.opponents().stream().map(Robot::key).collect(Collectors.joining(","))),
                loadout.toToml(),
                new Arena(rules.width(), rules.height(), Arena.STANDARD.coolingRate(), rules.rounds()),
                Long.parseLong(seeds.get(0)),
                turns.size(),
                ByteBuffer.wrap(bytes.toByteArray()),
                outcome.bullets());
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
        List<byte[]> texts = Stream.of(robot, opponent, opponentKey, loadout)
                .map(text -> text.getBytes(StandardCharsets.UTF_8))
                .toList();
        ByteBuffer body = ByteBuffer.allocate(FIXED_BYTES
                + texts.stream().mapToInt(text -> text.length).sum()
                + turns.remaining()
                + BULLET_BYTES * bullets.size());
        texts.forEach(text -> body.putInt(text.length).put(text));
        body.putDouble(arena.width())
                .putDouble(arena.height())
                .putDouble(arena.coolingRate())
                .putInt(arena.rounds());
        body.putLong(seed)
                .putInt(turnCount)
                .putInt(turns.remaining())
                .put(turns.duplicate())
                .putInt(bullets.size());
        for (BattleOutcome.Bullet bullet : bullets) {
            body.putInt(bullet.round()).putInt(bullet.fireTime()).putInt(bullet.owner());
            body.putDouble(bullet.x())
                    .putDouble(bullet.y())
                    .putDouble(bullet.heading())
                    .putDouble(bullet.power());
        }
        try (ZstdCompressCtx zstd = new ZstdCompressCtx().setChecksum(true)) {
            UserFiles.write(file, out -> {
                out.write(ByteBuffer.allocate(2 * Integer.BYTES)
                        .putInt(MAGIC)
                        .putInt(VERSION)
                        .array());
                out.write(zstd.compress(body.array()));
            });
        }
    }

    public static Recording read(Path file) {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (in.readInt() != MAGIC) {
                throw new UserError(file + " is not a Hardpoint recording");
            }
            int version = in.readInt();
            if (version < 1 || version > VERSION) {
                throw new UserError(file + " is a recording of format " + version
                        + ", and this Hardpoint reads formats up to " + VERSION);
            }
            byte[] frame = in.readAllBytes();
            long size = frame.length == 0 ? 0 : Zstd.getFrameContentSize(frame);
            if (size < FIXED_BYTES || size > (long) MAX_RATIO * frame.length) {
                throw new EOFException();
            }
            return parse(ByteBuffer.wrap(Zstd.decompress(frame, (int) size)), version);
        } catch (EOFException | ZstdException | BufferUnderflowException damaged) {
            throw new UserError(
                    "the recording " + file + " is cut off or damaged; delete it and record again", damaged);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    private static Recording parse(ByteBuffer in, int version) {
        return new Recording(
                text(in),
                text(in),
                version == 1 ? "" : text(in),
                text(in),
                new Arena(in.getDouble(), in.getDouble(), in.getDouble(), in.getInt()),
                in.getLong(),
                in.getInt(),
                block(in),
                bullets(in));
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

    private static String text(ByteBuffer in) {
        return StandardCharsets.UTF_8.decode(block(in)).toString();
    }

    private static ByteBuffer block(ByteBuffer in) {
        int length = in.getInt();
        ByteBuffer block = in.slice(in.position(), length);
        in.position(in.position() + length);
        return block;
    }
}
