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
        CmaEsSearch.Result<Map<String, Object>> found =
                CmaEsSearch.maximise(new SettingsProblem(part, part.space(), objective), candidates, seed);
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

    private record SettingsProblem(TunedPart part, SearchSpace space, Objective objective)
            implements CmaEsSearch.Problem<Map<String, Object>> {
        @Override
        public double[] start() {
            return space.start();
        }

        @Override
        public double[] steps() {
            return space.steps();
        }

        @Override
        public Map<String, Object> candidateAt(double[] point) {
            return space.settings(point);
        }

        @Override
        public double score(Map<String, Object> settings) {
            try {
                return objective.score(part.with(settings));
            } catch (PartFailure failure) {
                LoggerFactory.getLogger(Tuner.class)
                        .error("Stopped at these settings of {}: {}", part.name(), settings);
                throw failure;
            }
        }

        @Override
        public boolean isRepeatable() {
            return objective.isRepeatable();
        }
    }
}
