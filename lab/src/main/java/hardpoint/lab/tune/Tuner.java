package hardpoint.lab.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
                generation -> objective.score(generation.stream()
                        .map(settings -> new Candidate(part, settings))
                        .toList()),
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
}
