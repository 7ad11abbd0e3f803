package hardpoint.lab.tune;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Runner;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.stats.GainTest;
import hardpoint.lab.stats.Judgement;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.IntStream;

/** Scores a loadout by real battles: the only sound way for a movement, or against an enemy that adapts. */
public final class BattleObjective implements Objective {
    private static final double MARGIN = 0.5;
    /** The winner and the base together may play as many battles as this many candidates did. */
    private static final int CANDIDATES_TO_CONFIRM = 20;

    private final Runner runner;
    private final Schedule schedule;
    private final int seasons;
    private final TempFolder temp;
    /** Counted from 0 in each run, so that a search that is run again finds its battles in the store. */
    private final Multiset<String> seasonsPlayed = HashMultiset.create();

    public BattleObjective(Runner runner, Schedule schedule, int seasons, TempFolder temp) {
        this.runner = runner;
        this.schedule = schedule;
        this.seasons = seasons;
        this.temp = temp;
    }

    public List<Opposition> oppositions() {
        return schedule.pairings().stream()
                .map(pairing -> pairing.opponents().size() > 1
                        ? Opposition.MELEE
                        : Opposition.duel(
                                pairing.rules().hideNames()
                                        ? "#1"
                                        : pairing.opponents().get(0).name()))
                .toList();
    }

    @Override
    public double score(Loadout candidate) {
        Challenger challenger = Challenger.candidate(candidate, temp);
        int first = seasonsPlayed.add(challenger.robot().key(), seasons);
        List<Runner.Job> jobs = runner.matchups(challenger, schedule).stream()
                .flatMap(matchup ->
                        IntStream.range(first, first + seasons).mapToObj(season -> new Runner.Job(matchup, season)))
                .toList();
        DoubleAdder total = new DoubleAdder();
        runner.playAll(jobs, (job, battle) -> {
            stopAtFailure();
            total.add(job.matchup().pairing().weight() * battle.orElseThrow().score(schedule.scoring()));
        });
        return total.sum() / seasons;
    }

    private void stopAtFailure() {
        runner.failures().stream().findFirst().ifPresent(failure -> {
            throw new PartFailure("tuning stopped against " + failure.opponent()
                    + ", since scores with a battle missing cannot be compared");
        });
    }

    @Override
    public Judgement confirm(Loadout candidate, Loadout base) {
        int battles = Math.max(
                2 * GainTest.MIN_BATTLES,
                CANDIDATES_TO_CONFIRM * seasons * schedule.pairings().size());
        Comparison.Outcome outcome = Comparison.play(
                runner,
                Challenger.finalist(candidate, runner.store(), temp),
                Challenger.finalist(base, runner.store(), temp),
                schedule,
                new Comparison.Limits(MARGIN, false, battles, Tasks.NO_LIMIT));
        stopAtFailure();
        return outcome.judgement();
    }

    @Override
    public boolean isRepeatable() {
        return false;
    }

    @Override
    public String describeScore() {
        return seasons * schedule.pairings().size() + " battles";
    }

    @Override
    public String describeGain() {
        return "points of " + schedule.scoring().words() + ", on fresh battles";
    }
}
