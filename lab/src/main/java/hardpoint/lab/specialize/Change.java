package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.loadout.TomlText;
import java.util.List;
import java.util.Map;

/**
 * One way in which a variant could differ from its base.
 *
 * @param slot changes of one slot exclude each other
 * @param table what it puts in the opponent's table
 */
record Change(String slot, String label, Kind kind, Map<String, Object> table) {
    /** How much a change is likely to matter, as the deviation of its effect on {@link Race#loss}. */
    enum Kind {
        PART(0.5),
        LEARNED(0.3),
        SETTING(0.15);

        final double spread;

        Kind(double spread) {
            this.spread = spread;
        }
    }

    static Change ofPart(String key, Object value) {
        return new Change(key, key + " = " + TomlText.literal(value), Kind.PART, Map.of(key, value));
    }

    static Map<String, Object> table(List<Change> changes) {
        return Loadout.merge(changes.stream().map(Change::table).toList());
    }
}
