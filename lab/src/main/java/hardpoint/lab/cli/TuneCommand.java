package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.Tasks;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.tune.BattleObjective;
import hardpoint.lab.tune.RecordedBattle;
import hardpoint.lab.tune.ReplayObjective;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.lab.tune.TunedPart;
import hardpoint.lab.tune.Tuner;
import hardpoint.lab.tune.TuningResult;
import hardpoint.robot.HardpointRobot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tune",
        description = {
            "Search a part's settings, check the winner on data kept apart, and write a loadout.",
            "One of the loadout's guns is tuned on recordings. Anything else, and a gun given opponents, is tuned on battles."
        },
        footer = "%nExample: hardpoint tune classic guess-factor --recordings recordings")
final class TuneCommand extends PartCommand {

    @Parameters(index = "2..*", paramLabel = "OPPONENT", description = "Robots to play in place of a league.")
    private List<String> opponents = new ArrayList<>();

    @Mixin
    private ChallengeOption challenge;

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
        Loadout base = options.robots.loadouts.load(loadout).in(challenge.form());
        if (new SearchSpace(base, base.part(part)).isEmpty()) {
            throw new UserError("\"" + part + "\" has no setting to tune; a number needs both a min and a max");
        }
        boolean byReplay = !options.hasOpponents() && opponents.isEmpty() && TunedPart.isOwnGun(base, part);
        if (recordings != null && !byReplay) {
            throw new UserError(
                    "--recordings is for a part that the loadout lists in guns, and without --league or opponents;"
                            + " anything else is tuned on battles, since a recorded enemy cannot react to it");
        }
        if (byReplay) {
            options.refuseAllBut(
                    "without --league or opponents a gun is tuned on recordings",
                    "--recordings",
                    "--out",
                    "--candidates",
                    "--plugins",
                    "--workers",
                    "--seed");
        }
        int count = inRange(Objects.requireNonNullElse(candidates, byReplay ? 200 : 40), 2, 1_000_000, "--candidates");
        long seed = Objects.requireNonNullElse(options.seed, 1L);
        return improve(
                options.robots.loadouts.files(),
                () -> byReplay ? onRecordings(base, count, seed) : onBattles(base, count, seed));
    }

    private TuningResult onRecordings(Loadout base, int count, long seed) {
        try (Tasks tasks = new Tasks(options.workers())) {
            List<RecordedBattle> battles = RecordedBattle.distinct(SampleRecordings.or(recordings), tasks);
            TunedPart gun = TunedPart.of(base, part, RecordedBattle.oppositions(battles));
            return Tuner.tune(gun, new ReplayObjective(gun, battles, tasks), count, seed);
        }
    }

    private TuningResult onBattles(Loadout base, int count, long seed) {
        inRange(seasons, 1, 1000, "--seasons");
        try (Session session = new Session(options, challenge.form(), false, OptionalInt.empty())) {
            Schedule schedule = session.schedule(new Lineup(List.of(loadout), opponents)
                    .league(List.of(Robot.build(base, HardpointRobot.class, session.temp)), options));
            BattleObjective objective = new BattleObjective(session.runner(), schedule, seasons, session.temp);
            return Tuner.tune(TunedPart.of(base, part, objective.oppositions()), objective, count, seed);
        }
    }
}
