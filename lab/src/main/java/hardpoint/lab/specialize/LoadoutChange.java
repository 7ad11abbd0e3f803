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
record LoadoutChange(String slot, String label, Kind kind, Map<String, Object> table) {
    /**
     * What a change is expected to add to {@link ThompsonSearch#loss} before any battle, and the deviation of that. A
     * base has mostly been tuned, so most changes hurt it; one that was learned from this enemy is likelier to help.
     */
    enum Kind {
        PART(0.25, 0.4),
        SETTING(0.15, 0.08),
        LEARNED(-0.25, 0.2),
        /** The recordings speak for it, but less clearly. */
        LIKELY(-0.12, 0.2),
        /** It changes a part that loses points, for better or worse. */
        SUSPECTED_PART(0.15, 0.6),
        SUSPECTED_SETTING(0.15, 0.25);

        final double expected;
        final double spread;

        Kind(double expected, double spread) {
            this.expected = expected;
            this.spread = spread;
        }
    }

    static LoadoutChange ofPart(String key, Object value) {
        return new LoadoutChange(key, key + " = " + TomlText.literal(value), Kind.PART, Map.of(key, value));
    }

    LoadoutChange as(Kind other) {
        return new LoadoutChange(slot, label, other, table);
    }

    static List<String> labels(List<LoadoutChange> changes) {
        return changes.stream().map(LoadoutChange::label).toList();
    }

    static Map<String, Object> table(List<LoadoutChange> changes) {
        return Loadout.merge(changes.stream().map(LoadoutChange::table).toList());
    }
}
