package hardpoint.plan;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Unpacks what {@link PlanWriter} wrote. */
public final class PlanReader {
    static final int VERSION = 1;

    private interface Item<T> {
        T read() throws IOException;
    }

    private final DataInputStream in;
    private final List<PartPlan> known = new ArrayList<>();

    private PlanReader(String packed) {
        in = new DataInputStream(new ByteArrayInputStream(packed.getBytes(StandardCharsets.ISO_8859_1)));
    }

    public static Plan read(String packed) {
        try {
            return new PlanReader(packed).plan();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private Plan plan() throws IOException {
        if (in.readByte() != VERSION) {
            throw new IOException("the plan is of another version");
        }
        PartSetPlan base = partSet();
        Optional<PartSetPlan> melee = in.readBoolean() ? Optional.of(partSet()) : Optional.empty();
        Map<String, Variant> opponents = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            opponents.put(in.readUTF(), new Variant(partSet(), in.readDouble(), in.readNBytes(in.readInt())));
        }
        return new Plan(base, melee, opponents, list(in::readInt), in.readBoolean());
    }

    private PartSetPlan partSet() throws IOException {
        return new PartSetPlan(
                parts(), optionalPart(), optionalPart(), optionalPart(), optionalPart(), parts(), in.readDouble());
    }

    private Optional<PartPlan> optionalPart() throws IOException {
        return parts().stream().findFirst();
    }

    private List<PartPlan> parts() throws IOException {
        return list(this::part);
    }

    private PartPlan part() throws IOException {
        int index = in.readInt();
        if (index >= 0) {
            return known.get(index);
        }
        PartPlan part = new PartPlan(
                in.readUTF(),
                in.readUTF(),
                in.readBoolean(),
                list(() -> new SettingValue(list(in::readDouble), parts())));
        known.add(part);
        return part;
    }

    private <T> List<T> list(Item<T> item) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(item.read());
        }
        return List.copyOf(items);
    }
}
