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
        partSet(plan.base());
        out.writeBoolean(plan.melee().isPresent());
        if (plan.melee().isPresent()) {
            partSet(plan.melee().get());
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
        partSet(variant.partSet());
        out.writeDouble(variant.expect());
        out.writeInt(variant.memory().length);
        out.write(variant.memory());
    }

    private void partSet(PartSetPlan partSet) throws IOException {
        parts(partSet.guns());
        parts(partSet.movement().stream().toList());
        parts(partSet.power().stream().toList());
        parts(partSet.radar().stream().toList());
        parts(partSet.target().stream().toList());
        parts(partSet.tactics());
        out.writeDouble(partSet.steadyPower());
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
        for (SettingValue value : part.settings()) {
            out.writeInt(value.numbers().size());
            for (double number : value.numbers()) {
                out.writeDouble(number);
            }
            parts(value.parts());
        }
    }
}
