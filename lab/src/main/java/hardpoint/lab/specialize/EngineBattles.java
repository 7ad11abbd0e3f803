package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.bench.SeasonRunner;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Recorder;
import hardpoint.lab.pool.WorkerPool;
import hardpoint.lab.stats.Scores;
import hardpoint.lab.store.Battle;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Real battles.
 *
 * @param seed null for random ones
 */
public record EngineBattles(WorkerPool pool, @Nullable Long seed, TempFolder temp) implements BattleSource {
    @Override
    public int workers() {
        return pool.workers();
    }

    @Override
    public String engineKey() {
        return pool.engineKey();
    }

    @Override
    public void play(Supplier<Optional<Job>> jobs, Duration limit) {
        pool.stream(jobs, limit, this::request, (job, outcome) -> job.receiver().accept(result(job, outcome)));
    }

    /** Recordings use the seasons from 0 up, so these count down from -1. */
    private BattleRequest request(Job job) {
        return seed == null
                ? job.pairing().request(job.robot(), false, BattleRequest.Detail.SCORES)
                : job.pairing().request(job.robot(), false, BattleRequest.Detail.SCORES, seed, -1 - job.number());
    }

    private static Result result(Job job, BattleOutcome outcome) {
        return outcome.status() == BattleOutcome.Status.COMPLETE
                ? new Result(
                        Battle.of(outcome, job.pairing().rules().rounds()).score(Scoring.PERCENT_SCORE),
                        outcome.seconds(),
                        Optional.empty())
                : new Result(
                        Scores.NOT_COUNTED,
                        outcome.seconds(),
                        Optional.of(SeasonRunner.Failure.report(job.robot(), job.pairing(), outcome)));
    }

    @Override
    public Recorded record(Loadout loadout, Schedule.Pairing pairing, int count, Path folder) {
        Schedule schedule = new Schedule(pairing.label(), Scoring.PERCENT_SCORE, List.of(pairing));
        Recorder.Result result =
                Recorder.record(pool, Recorder.Challenger.of(loadout, temp), schedule, count, seed, folder);
        return new Recorded(result.shares().getOrDefault(pairing.title(), List.of()), result.failures());
    }
}
