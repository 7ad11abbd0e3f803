package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.tune.FittedWeights;
import hardpoint.lab.tune.RecordedBattle;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fit",
        description =
                "Fit the feature weights of a nearest-neighbour gun or danger model to recordings, and write a loadout.",
        footer = "%nExample: hardpoint fit champion main-gun --recordings recordings")
final class FitCommand extends PartCommand {

    @Option(names = "--steps", paramLabel = "N", description = "Of gradient descent (default: ${DEFAULT-VALUE}).")
    private int steps = 200;

    @Mixin
    private LoadoutOptions loadouts;

    @Override
    public Integer call() {
        Loadout base = loadouts.load(loadout);
        if (!FittedWeights.isPossible(base, base.part(part))) {
            throw new UserError(
                    "\"" + part + "\" has no feature weights to fit; hardpoint tune searches other settings");
        }
        inRange(steps, 1, 100_000, "--steps");
        try (Tasks tasks = new Tasks(Runtime.getRuntime().availableProcessors())) {
            return improve(loadouts.files(), () -> {
                List<RecordedBattle> battles = RecordedBattle.distinct(SampleRecordings.or(recordings), tasks);
                return FittedWeights.of(base, part, battles, steps, tasks);
            });
        }
    }
}
