package hardpoint.plan;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a loadout holds for one opponent.
 *
 * @param expect the share that it was seen to score; 0 if unknown
 * @param memory a memory file's bytes; empty if none is shipped
 */
public record Variant(PartSetPlan partSet, double expect, byte[] memory) {
    public static Variant of(PartSetPlan partSet) {
        return new Variant(partSet, 0, new byte[0]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variant variant
                && partSet.equals(variant.partSet)
                && expect == variant.expect
                && Arrays.equals(memory, variant.memory);
    }

    @Override
    public int hashCode() {
        return partSet.hashCode();
    }
}
