package hardpoint.lab.tune;

import hardpoint.api.Fittable;
import hardpoint.api.Notebook;
import hardpoint.api.Snapshot;
import hardpoint.api.Span;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.replay.DangerReplay;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.replay.Replayer;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** What one nearest-neighbour part learned and was asked in one battle, with the true answers. */
public final class KnnTrainingSet implements Notebook {
    /** @param known how many examples the part had learned by then */
    record Question(float[] features, int known, int neighbours, Span truth) {}

    private record Open(float[] features, int known, int neighbours, UnaryOperator<Span> toOutcome) {}

    final List<Question> questions = new ArrayList<>();
    /** One array for each feature, so that the distance to every example is a few tight loops. */
    float[][] columns = new float[0][];

    float[] outcomes = new float[1024];
    private final IdentityHashMap<Snapshot, Open> open = new IdentityHashMap<>();
    private int size;

    /** Replays a recording with every instance of the named part writing to a notebook of its own. */
    public static List<KnnTrainingSet> gather(Loadout loadout, String part, Wiring wiring, Recording recording) {
        List<KnnTrainingSet> notebooks = new ArrayList<>();
        Wiring tapped = new Wiring() {
            @Override
            public Object create(String id, ConstructorArguments constructorArguments) {
                Object made = wiring.create(id, constructorArguments);
                if (made instanceof Fittable fittable) {
                    // The other parts write to a notebook too, which spares their searches.
                    KnnTrainingSet notebook = new KnnTrainingSet();
                    fittable.fitInto(notebook);
                    if (constructorArguments.name().equals(part)) {
                        notebooks.add(notebook);
                    }
                }
                return made;
            }
        };
        BiConsumer<Wave, Span> reveal = (wave, truth) -> notebooks.forEach(notebook -> notebook.answer(wave, truth));
        PartPlan plan = loadout.part(part);
        if (loadout.plan().base().guns().contains(plan)) {
            new Replayer(Plan.of(PartSetPlan.ofGuns(List.of(plan), 0)), () -> tapped)
                    .replay(recording, new Replayer.Watcher() {
                        @Override
                        public void scored(World world, Visit visit, List<String> guns, double[] aims) {
                            reveal.accept(visit.wave(), visit.covered());
                        }
                    });
        } else {
            DangerReplay.run(loadout, tapped, recording, (wave, truth, chance) -> reveal.accept(wave, truth));
        }
        notebooks.forEach(notebook -> notebook.open.clear());
        notebooks.removeIf(notebook -> notebook.questions.isEmpty());
        return notebooks;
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
