package hardpoint.plan;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Packs a plan into the text that a robot class carries, one byte a character. Equal parts are written once. */
public final class PlanWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<PartPlan, Integer> written = new HashMap<>();

    private PlanWriter() {}

    public static String write(Plan plan) {
        try {
            return new PlanWriter().plan(plan);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private String plan(Plan plan) throws IOException {
        out.writeByte(PlanReader.VERSION);
        rig(plan.base());
        out.writeBoolean(plan.melee().isPresent());
        if (plan.melee().isPresent()) {
            rig(plan.melee().get());
        }
        out.writeInt(plan.opponents().size());
        for (Map.Entry<String, Variant> opponent : new TreeMap<>(plan.opponents()).entrySet()) {
            out.writeUTF(opponent.getKey());
            variant(opponent.getValue());
        }
        out.writeInt(plan.colours().size());
        for (int colour : plan.colours()) {
            out.writeInt(colour);
        }
        out.writeBoolean(plan.keepsMemory());
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }

    private void variant(Variant variant) throws IOException {
        rig(variant.rig());
        out.writeDouble(variant.expect());
        out.writeInt(variant.memory().length);
        out.write(variant.memory());
    }

    private void rig(RigPlan rig) throws IOException {
        parts(rig.guns());
        parts(rig.movement().stream().toList());
        parts(rig.power().stream().toList());
        parts(rig.radar().stream().toList());
        parts(rig.target().stream().toList());
        parts(rig.tactics());
        out.writeDouble(rig.steadyPower());
    }

    private void parts(List<PartPlan> parts) throws IOException {
        out.writeInt(parts.size());
        for (PartPlan part : parts) {
            int index = written.getOrDefault(part, -1);
            out.writeInt(index);
            if (index < 0) {
                part(part);
                written.put(part, written.size());
            }
        }
    }

    private void part(PartPlan part) throws IOException {
        out.writeUTF(part.name());
        out.writeUTF(part.id());
        out.writeBoolean(part.shared());
        out.writeInt(part.settings().size());
        for (Value value : part.settings()) {
            out.writeInt(value.numbers().size());
            for (double number : value.numbers()) {
                out.writeDouble(number);
            }
            parts(value.parts());
        }
    }
}
