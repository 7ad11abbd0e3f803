package hardpoint.lab.tune;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.stats.Judgement;
import java.util.List;

/** Scores loadouts for a search, and then measures its winner on data that the search never saw. */
public interface Objective {
    /** Takes many at once, so that it can keep every worker busy. */
    List<Double> score(List<Candidate> candidates);

    /** Whether a loadout always gets the same score. */
    boolean isRepeatable();

    /** How much better the candidate is than the base, on data kept apart. */
    Judgement confirm(Loadout candidate, Loadout base);

    /** What one score is measured on. */
    String describeScore();

    /** The unit of the gain, and the data that it rests on. */
    String describeGain();
}
