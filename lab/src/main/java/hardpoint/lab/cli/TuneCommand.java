package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.engine.WorkerPool;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.replay.CachedGunWaves;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.tune.BattleObjective;
import hardpoint.lab.tune.CmaEsSearch;
import hardpoint.lab.tune.Objective;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.plan.PartPlan;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "tune",
        description = {
            "Search a plugin's settings, judge the winner on data kept apart, and write a loadout.",
            "A gun is tuned on recordings. Anything else, and a gun given --league, is tuned on battles."
        },
        footer = "%nExample: hardpoint tune classic guess-factor --recordings tapes")
final class TuneCommand extends PartCommand {

    @Option(
            names = "--league",
            paramLabel = "FILE",
            description = "Tune on battles against this league (default: samples).")
    private @Nullable String league;

    @Option(
            names = "--candidates",
            paramLabel = "N",
            description = "Settings to try (default: 200 on recordings, 40 on battles).")
    private @Nullable Integer candidates;

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Seasons of battles for each (default: ${DEFAULT-VALUE}).")
    private int seasons = 1;

    @Mixin
    private BattleOptions options;

    @Override
    public Integer call() {
        Loadout base = options.loadout(loadout);
        PartPlan plan = base.part(part);
        ExtensionInfo extension = base.catalog().get(plan.id());
        SearchSpace space = new SearchSpace(extension, plan);
        if (space.isEmpty()) {
            throw new UserError("\"" + part + "\" has no setting to tune; a number needs both a min and a max");
        }
        boolean byReplay = league == null && CachedGunWaves.suits(extension.type());
        if (recordings != null && !byReplay) {
            throw new UserError(
                    "--recordings is for a gun, and without --league; a recorded enemy cannot react to anything else");
        }
        Path target = output.target(options.loadouts.files().find(loadout).orElseThrow());
        if (byReplay) {
            try (Tasks tasks = new Tasks(options.workers())) {
                tune(base, space, new ReplayObjective(base, part, SampleRecordings.or(recordings), tasks), 200, target);
            }
        } else {
            try (WorkerPool pool = options.pool();
                    TempFolder temp = new TempFolder()) {
                Schedule schedule = options.schedule(Objects.requireNonNullElse(league, "samples"), temp);
                tune(
                        base,
                        space,
                        new BattleObjective(pool, schedule, inRange(seasons, 1, 1000, "--seasons"), temp),
                        40,
                        target);
            }
        }
        return 0;
    }

    private void tune(Loadout base, SearchSpace space, Objective judge, int usualCandidates, Path target) {
        int count = inRange(Objects.requireNonNullElse(candidates, usualCandidates), 2, 1_000_000, "--candidates");
        Function<double[], Map<String, ?>> settings = point -> Map.of(part, space.settings(point));
        Function<double[], Loadout> candidate = point -> base.with(Map.of("settings", settings.apply(point)));
        double[] best = CmaEsSearch.maximise(
                point -> judge.score(candidate.apply(point)),
                space.start(),
                count,
                Objects.requireNonNullElse(options.seed, 1L));
        Interval gain = judge.confirm(candidate.apply(best), base);
        TunedLoadout.conclude(
                target,
                options.loadouts.files().reference(loadout, target),
                settings.apply(best),
                gain,
                judge.describe(),
                out());
    }
}
