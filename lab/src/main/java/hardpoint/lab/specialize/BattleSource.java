package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.robots.Robot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where the battles of {@code specialize} come from: the engine, or a test. */
public interface BattleSource {
    /** @param number no two battles against one opponent have the same */
    record Job(Robot robot, Schedule.Pairing pairing, int number, Consumer<Result> receiver) {}

    /** @param share NaN if there is a failure */
    record Result(double share, double seconds, Optional<SeasonRunner.Failure> failure) {}

    /** The shares of the new recordings, and the battles that did not count. */
    record Recorded(List<Double> shares, List<SeasonRunner.Failure> failures) {}

    /** How many battles run at once. */
    int workers();

    /** Tells apart engines whose battles must not be mixed. */
    String engineKey();

    /** Asks for a job whenever a worker is free. At the limit, those under way are abandoned. */
    void play(Supplier<Optional<Job>> jobs, Duration limit);

    /** Brings a folder up to this many recordings. */
    Recorded record(Loadout loadout, Schedule.Pairing pairing, int count, Path folder);
}
