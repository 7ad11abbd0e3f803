package hardpoint.lab.tune;

import hardpoint.lab.PartFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Searches a part's settings, then measures the winner on data that the search never saw. */
public final class Tuner {
    private Tuner() {}

    public static TuningResult tune(TunedPart part, Objective objective, int candidates, long seed) {
        long start = System.nanoTime();
        SearchSpace space = part.space();
        CmaEsSearch.Problem<Map<String, Object>> problem = new CmaEsSearch.Problem<>(
                space.start(),
                space.steps(),
                space::settings,
                settings -> score(part, objective, settings),
                objective.isRepeatable());
        CmaEsSearch.Result<Map<String, Object>> found = CmaEsSearch.maximise(problem, candidates, seed);
        List<String> notes = new ArrayList<>();
        notes.add(String.format(
                Locale.ROOT,
                "Ran %d candidates, each on %s, in %.1f s.%s",
                found.candidates(),
                objective.describeScore(),
                (System.nanoTime() - start) / 1e9,
                found.candidates() < candidates - 1 ? " The search found no other settings to try." : ""));
        notes.addAll(part.notes(found.best()));
        return new TuningResult(
                part.changes(found.best()),
                objective.confirm(part.with(found.best()), part.base()),
                objective.describeGain(),
                notes);
    }

    private static double score(TunedPart part, Objective objective, Map<String, Object> settings) {
        try {
            return objective.score(part.with(settings));
        } catch (PartFailure failure) {
            LoggerFactory.getLogger(Tuner.class).error("Stopped at these settings of {}: {}", part.name(), settings);
            throw failure;
        }
    }
}
