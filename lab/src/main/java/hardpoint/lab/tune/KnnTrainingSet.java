package hardpoint.lab.tune;

import hardpoint.api.Fittable;
import hardpoint.api.Notebook;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.DangerReplay;
import hardpoint.lab.replay.LoadoutTable;
import hardpoint.lab.replay.Replayer;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** What one nearest-neighbour part learned and was asked in one battle, with the true answers. */
final class KnnTrainingSet implements Notebook {
    /** @param known how many examples the part had learned by then */
    record Question(float[] features, int known, int neighbours, Span truth) {}

    private record Open(float[] features, int known, int neighbours, UnaryOperator<Span> toOutcome) {}

    final List<Question> questions = new ArrayList<>();
    /** One array for each feature, so that the distance to every example is a few tight loops. */
    float[][] columns = new float[0][];

    float[] outcomes = new float[1024];
    private final IdentityHashMap<Snapshot, Open> open = new IdentityHashMap<>();
    private int size;

    /** Replays a recording with every instance of a table's part writing to a training set of its own. */
    static List<KnnTrainingSet> gather(
            LoadoutTable table, String part, Catalog catalog, Wiring wiring, Recording recording) {
        List<KnnTrainingSet> sets = new ArrayList<>();
        Wiring logging = (id, arguments) -> {
            Object made = wiring.create(id, arguments);
            if (made instanceof Fittable fittable) {
                // The other parts write to a set too, which spares their searches.
                KnnTrainingSet set = new KnnTrainingSet();
                fittable.fitInto(set);
                if (arguments.name().equals(part)) {
                    sets.add(set);
                }
            }
            return made;
        };
        BiConsumer<Wave, Span> reveal = (wave, truth) -> sets.forEach(set -> set.answer(wave, truth));
        if (table.gun(part, catalog).isPresent()) {
            new Replayer(table.planOfGun(part), logging).replay(recording, new Replayer.Watcher() {
                @Override
                public void scored(World world, Visit visit, List<String> guns, double[] aims) {
                    reveal.accept(visit.wave(), visit.covered());
                }
            });
        } else if (DangerReplay.suits(table, catalog)) {
            DangerReplay.run(table, logging, recording, (wave, truth, chance) -> reveal.accept(wave, truth));
        } else {
            throw new UserError("\"" + part + "\" is not among the guns of " + table.heading()
                    + ", whose movement predicts no bullets, so recordings cannot show how well it does");
        }
        sets.forEach(set -> set.open.clear());
        sets.removeIf(set -> set.questions.isEmpty());
        return sets;
    }

    @Override
    public void remember(float[] features, Span outcome) {
        if (size == 0) {
            columns = new float[features.length][outcomes.length];
        } else if (size == outcomes.length) {
            outcomes = Arrays.copyOf(outcomes, 2 * size);
            Arrays.setAll(columns, feature -> Arrays.copyOf(columns[feature], 2 * size));
        }
        for (int feature = 0; feature < features.length; feature++) {
            columns[feature][size] = features[feature];
        }
        outcomes[size++] = (float) outcome.middle();
    }

    @Override
    public void ask(Wave wave, float[] features, int neighbours, UnaryOperator<Span> toOutcome) {
        open.put(wave.target(), new Open(features, size, neighbours, toOutcome));
    }

    private void answer(Wave wave, Span truth) {
        Open asked = open.remove(wave.target());
        if (asked != null && asked.known > 0) {
            questions.add(new Question(asked.features, asked.known, asked.neighbours, asked.toOutcome.apply(truth)));
        }
    }
}
