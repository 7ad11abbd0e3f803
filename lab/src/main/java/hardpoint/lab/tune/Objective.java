package hardpoint.lab.tune;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.stats.Interval;

/** Scores loadouts for a search, and then judges its winner on data that the search never saw. */
public interface Objective {
    double score(Loadout candidate);

    /** How much better the candidate is than the base, on data kept apart. */
    Interval confirm(Loadout candidate, Loadout base);

    /** What the figures mean, and how much data they rest on. */
    String describe();
}
