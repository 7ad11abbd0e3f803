package hardpoint.lab.tune;

import hardpoint.lab.stats.Judgement;
import java.util.List;
import java.util.Map;

/**
 * New settings for one part, and what they gain on data that played no part in finding them.
 *
 * @param changes the tables to lay over the loadout
 * @param meaning the unit of the gain, and how much data it rests on
 * @param notes sentences for the user, on the work that was done and on where the settings apply
 */
public record TuningResult(Map<String, Object> changes, Judgement gain, String meaning, List<String> notes) {
    /** Whether the data kept apart favours the new settings at all. */
    public boolean looksBetter() {
        return gain.favoursA();
    }
}
