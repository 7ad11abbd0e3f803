package hardpoint.lab.tune;

import hardpoint.api.Fittable;
import hardpoint.api.Physics;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.replay.PluginLoader;
import hardpoint.lab.stats.Bounds;
import hardpoint.lab.stats.Judgement;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Fits a part's feature weights to recordings, then measures them on recordings that were kept apart. */
public final class FittedWeights {
    private static final String WEIGHTS = "weights";

    private FittedWeights() {}

    public static boolean isPossible(Loadout loadout, PartPlan part) {
        ExtensionInfo extension = loadout.catalog().get(part.id());
        return Fittable.class.isAssignableFrom(extension.type()) && place(extension) >= 0;
    }

    public static TuningResult of(Loadout loadout, String name, List<RecordedBattle> battles, int steps, Tasks tasks) {
        PartPlan present = loadout.part(name);
        ExtensionInfo extension = loadout.catalog().get(present.id());
        int place = place(extension);
        SettingSpec spec = extension.settings().get(place);
        Function<PartPlan, List<Double>> weightsOf =
                plan -> plan.settings().get(place).numbers();
        double min = spec.declared().min();
        double max = spec.declared().max();
        List<Double> probe = weightsOf.apply(present).stream()
                .map(weight -> weight < max ? Math.nextUp(weight) : Math.nextDown(weight))
                .toList();
        TunedPart part = TunedPart.of(loadout, name, RecordedBattle.oppositions(battles), Map.of(WEIGHTS, probe));
        PluginLoader plugins = new PluginLoader(loadout);
        HoldoutSplit<WeightFit.Examples> split = HoldoutSplit.of(tasks.map(
                battles,
                battle -> part.tableFor(battle.opposition())
                        .map(table -> new WeightFit.Examples(
                                KnnTrainingSet.gather(
                                        table,
                                        name,
                                        loadout.catalog(),
                                        plugins.newBattle(),
                                        Recording.read(battle.file())),
                                weightsOf.apply(table.part(name).orElseThrow())))
                        .filter(examples -> !examples.sets().isEmpty())));
        List<Double> weights = WeightFit.fit(split.search(), weightsOf.apply(part.plan()), max, steps, tasks).stream()
                .map(weight -> Physics.clamp(weight, min, max))
                .toList();
        Map<String, Object> settings = Map.of(WEIGHTS, spec.byName(weights));
        return new TuningResult(
                part.changes(settings),
                Judgement.ofPairs(
                        tasks.map(split.keptApart(), examples -> WeightFit.gain(examples, weights)), Bounds.NONE),
                "bits a shot, " + split.describe(),
                part.notes(settings));
    }

    private static int place(ExtensionInfo extension) {
        return extension.settings().stream().map(SettingSpec::key).toList().indexOf(WEIGHTS);
    }
}
