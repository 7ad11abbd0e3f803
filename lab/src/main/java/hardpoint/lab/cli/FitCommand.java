package hardpoint.lab.cli;

import hardpoint.api.Fittable;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.assembly.wiring.GeneratedWiring;
import hardpoint.lab.Tasks;
import hardpoint.lab.replay.Recording;
import hardpoint.lab.tune.Examples;
import hardpoint.lab.tune.Split;
import hardpoint.lab.tune.WeightFit;
import hardpoint.plan.PartPlan;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.Wiring;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fit",
        description =
                "Fit the feature weights of a nearest-neighbour gun or danger model to recordings, and write a loadout.",
        footer = "%nExample: hardpoint fit champion main-gun --recordings tapes")
final class FitCommand extends LabCommand {
    private static final String WEIGHTS = "weights";

    @Parameters(index = "0", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    private String loadout;

    @Parameters(index = "1", paramLabel = "PLUGIN", description = "One of its parts, by the name that it has there.")
    private String part;

    @Option(names = "--recordings", paramLabel = "DIR", description = SampleRecordings.HELP)
    private @Nullable Path recordings;

    @Option(names = "--steps", paramLabel = "N", description = "Of gradient descent (default: ${DEFAULT-VALUE}).")
    private int steps = 200;

    @Mixin
    private TunedLoadout output;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        Loadout base = loadouts.load(loadout);
        PartPlan plan = base.part(part);
        ExtensionInfo extension = base.catalog().get(plan.id());
        int setting =
                extension.settings().stream().map(SettingSpec::key).toList().indexOf(WEIGHTS);
        if (setting < 0 || !Fittable.class.isAssignableFrom(extension.type())) {
            throw new UserError(
                    "\"" + part + "\" has no feature weights to fit; hardpoint tune searches other settings");
        }
        Path target = output.target(loadouts.files().find(loadout).orElseThrow());
        Supplier<Wiring> wiring = new GeneratedWiring(base.extensions()).load();
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            Split<Examples> battles = Split.of(tasks.map(
                    SampleRecordings.or(recordings),
                    file -> Examples.gather(base, part, wiring.get(), Recording.read(file))));
            List<Double> start = plan.settings().get(setting).numbers();
            double max = extension.settings().get(setting).declared().max();
            List<Double> fitted =
                    WeightFit.fit(battles.search(), start, max, inRange(steps, 1, 100_000, "--steps"), tasks);
            TunedLoadout.conclude(
                    target,
                    loadouts.files().reference(loadout, target),
                    Map.of(part, Map.of(WEIGHTS, fitted)),
                    WeightFit.gain(battles.keptApart(), fitted, start, tasks),
                    "bits a shot, " + battles.describe(),
                    out());
        }
        return 0;
    }
}
