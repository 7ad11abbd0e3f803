package hardpoint.lab.tune;

import hardpoint.api.Fittable;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.stats.Interval;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.Wiring;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A part's feature weights, fitted to recordings.
 *
 * @param gain on the recordings that were kept apart
 */
public record FittedWeights(Map<String, Object> settings, Interval gain, String meaning) {
    private static final String WEIGHTS = "weights";

    public static boolean isPossible(Loadout loadout, PartPlan part) {
        ExtensionInfo extension = loadout.catalog().get(part.id());
        return Fittable.class.isAssignableFrom(extension.type()) && place(extension) >= 0;
    }

    public static FittedWeights of(Loadout loadout, String part, List<Path> recordings, int steps, Tasks tasks) {
        PartPlan plan = loadout.part(part);
        ExtensionInfo extension = loadout.catalog().get(plan.id());
        Supplier<Wiring> wiring = new GeneratedWiring(loadout.extensions()).load();
        HoldoutSplit<KnnTrainingSet> battles = HoldoutSplit.of(tasks.map(
                recordings, file -> KnnTrainingSet.gather(loadout, part, wiring.get(), Recording.read(file))));
        List<Double> start = plan.settings().get(place(extension)).numbers();
        double max = extension.settings().get(place(extension)).declared().max();
        List<Double> weights = WeightFit.fit(battles.search(), start, max, steps, tasks);
        return new FittedWeights(
                Map.of(WEIGHTS, weights),
                WeightFit.gain(battles.keptApart(), weights, start, tasks),
                "bits a shot, " + battles.describe());
    }

    private static int place(ExtensionInfo extension) {
        return extension.settings().stream().map(SettingSpec::key).toList().indexOf(WEIGHTS);
    }
}
