package hardpoint.memory;

import hardpoint.api.Enemy;
import hardpoint.api.Remembering;
import hardpoint.plan.PartSetPlan;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * What one part saved.
 *
 * @param part its name in the loadout
 * @param extensionId the id of the extension that it was made from
 * @param packed deflated, so that it is unpacked only on the turn that restores it
 */
public record PartMemory(String part, String extensionId, int version, byte[] packed) {
    public static PartMemory of(String part, String extensionId, Remembering source, Enemy enemy) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            source.save(enemy, out);
        }
        return new PartMemory(part, extensionId, source.memoryVersion(), bytes.toByteArray());
    }

    public void restoreInto(Remembering receiver, Enemy enemy) throws IOException {
        if (receiver.memoryVersion() != version) {
            throw new IOException("it is of version " + version + ", not " + receiver.memoryVersion());
        }
        try (DataInputStream in = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(packed))))) {
            receiver.restore(enemy, in);
        }
    }

    /** Whether a part set has the part that saved this. */
    public boolean suits(PartSetPlan partSet) {
        return Stream.concat(partSet.parts().stream(), partSet.gunsWithInner().stream())
                .anyMatch(plan -> plan.name().equals(part) && plan.id().equals(extensionId));
    }
}
