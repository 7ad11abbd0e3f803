package hardpoint.plugins.surfing.waves;

import hardpoint.api.Enemy;
import hardpoint.api.Remembering;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.toolkit.MemoryChecks;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One danger model in the surfer's memory: its weight, and the bytes that it saved itself, if any. */
record SavedModel(String name, float weight, byte[] bytes) {
    static SavedModel of(String name, double weight, DangerModel model, Enemy enemy) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (model instanceof Remembering remembering) {
            DataOutputStream data = new DataOutputStream(bytes);
            data.writeInt(remembering.memoryVersion());
            remembering.save(enemy, data);
        }
        return new SavedModel(name, (float) weight, bytes.toByteArray());
    }

    static SavedModel of(String name, DangerNetwork network) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        network.save(new DataOutputStream(bytes));
        return new SavedModel(name, 0, bytes.toByteArray());
    }

    DangerNetwork network(int models) throws IOException {
        return DangerNetwork.untrained(models).read(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(name);
        out.writeFloat(weight);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads a count, and then that many models. */
    static List<SavedModel> readAll(DataInput in) throws IOException {
        List<SavedModel> all = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readUTF();
            float weight = in.readFloat();
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            all.add(new SavedModel(name, weight, bytes));
        }
        return all;
    }

    void restoreInto(DangerModel model, Enemy enemy) throws IOException {
        if (bytes.length > 0 && model instanceof Remembering remembering) {
            DataInputStream data = new DataInputStream(new ByteArrayInputStream(bytes));
            MemoryChecks.expect(data, remembering.memoryVersion(), "as its version");
            remembering.restore(enemy, data);
        }
    }
}
