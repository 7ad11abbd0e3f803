package hardpoint.lab.tune;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.PartFailure;
import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Matchup;
import hardpoint.lab.play.Runner;
import hardpoint.lab.replay.Opposition;
import hardpoint.lab.stats.GainTest;
import hardpoint.lab.stats.Judgement;
import hardpoint.lab.store.Battle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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
    public List<Double> score(List<Candidate> candidates) {
        Map<Runner.Job, Integer> candidateOf = new LinkedHashMap<>();
        for (int index = 0; index < candidates.size(); index++) {
            Challenger challenger = Challenger.candidate(candidates.get(index).loadout(), temp);
            int first = seasonsPlayed.add(challenger.robot().key(), seasons);
            for (Matchup matchup : runner.matchups(challenger, schedule)) {
                for (int season = first; season < first + seasons; season++) {
                    candidateOf.put(new Runner.Job(matchup, season), index);
                }
            }
        }
        double[] scores = new double[candidates.size()];
        runner.playAll(List.copyOf(candidateOf.keySet()), (job, battle) -> {
            int index = Objects.requireNonNull(candidateOf.get(job));
            Schedule.Pairing pairing = job.matchup().pairing();
            Battle counted = battle.orElseThrow(() -> candidates.get(index).blame(missingBattle(pairing.title())));
            scores[index] += pairing.weight() * counted.score(schedule.scoring()) / seasons;
        });
        return Doubles.asList(scores);
    }

    private static PartFailure missingBattle(String opponent) {
        return new PartFailure(
                "tuning stopped against " + opponent + ", since scores with a battle missing cannot be compared");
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
        runner.failures().stream().findFirst().ifPresent(failure -> {
            throw missingBattle(failure.opponent());
        });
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
