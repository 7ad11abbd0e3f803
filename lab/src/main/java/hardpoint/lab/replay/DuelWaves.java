package hardpoint.lab.replay;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import hardpoint.api.Arena;
import hardpoint.lab.recording.Recording;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * All that guns need of a recorded duel, in the form that the cache keeps.
 *
 * @param enemy the name that the robot saw
 * @param sameBetweenAims whether the gun turned as recorded on the turns on which no gun was asked
 * @param calls in {@link GunCallCodec}'s layout
 */
record DuelWaves(
        RecordedOpponent opponent,
        String enemy,
        Arena arena,
        long seed,
        int turns,
        boolean sameBetweenAims,
        ByteBuffer calls) {
    /** Empty unless the robot met exactly one other. */
    static Optional<DuelWaves> of(Recording recording) {
        GunCallCodec.Writer writer = new GunCallCodec.Writer();
        GunCallCollector.Result result = GunCallCollector.collect(recording, writer);
        return result.onlyEnemy()
                .map(enemy -> new DuelWaves(
                        RecordedOpponent.of(recording),
                        enemy,
                        recording.arena(),
                        recording.seed(),
                        recording.turnCount(),
                        result.sameBetweenAims(),
                        writer.toBytes()));
    }

    void tell(GunCalls receiver) {
        new GunCallCodec.Reader(calls, arena, receiver).readAll();
    }

    List<ByteBuffer> toBytes() {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        List.of(opponent.name(), opponent.key(), enemy).forEach(out::writeUTF);
        List.of(arena.width(), arena.height(), arena.coolingRate()).forEach(out::writeDouble);
        out.writeInt(arena.rounds());
        out.writeLong(seed);
        out.writeInt(turns);
        out.writeBoolean(sameBetweenAims);
        out.writeInt(calls.remaining());
        return List.of(ByteBuffer.wrap(out.toByteArray()), calls);
    }

    static DuelWaves read(ByteBuffer bytes) {
        ByteArrayDataInput in = ByteStreams.newDataInput(bytes.array(), bytes.arrayOffset() + bytes.position());
        return new DuelWaves(
                new RecordedOpponent(in.readUTF(), in.readUTF()),
                in.readUTF(),
                new Arena(in.readDouble(), in.readDouble(), in.readDouble(), in.readInt()),
                in.readLong(),
                in.readInt(),
                in.readBoolean(),
                bytes.position(bytes.limit() - in.readInt()).slice());
    }
}
