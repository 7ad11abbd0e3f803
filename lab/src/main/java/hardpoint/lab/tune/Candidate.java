package hardpoint.lab.tune;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Settings of a part that a search wants scored. */
public record Candidate(TunedPart part, Map<String, Object> settings) {
    Loadout loadout() {
        return part.with(settings);
    }

    /** Tells the user that these settings ended the search, and returns the failure. */
    PartFailure blame(PartFailure failure) {
        LoggerFactory.getLogger(Candidate.class).error("Stopped at these settings of {}: {}", part.name(), settings);
        return failure;
    }
}
