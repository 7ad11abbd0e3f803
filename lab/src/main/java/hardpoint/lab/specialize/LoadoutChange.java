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
        LEARNED(-0.2, 0.2),
        SETTING(0.12, 0.1);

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

    static Map<String, Object> table(List<LoadoutChange> changes) {
        return Loadout.merge(changes.stream().map(LoadoutChange::table).toList());
    }
}
