package hardpoint.lab.specialize;

import com.google.common.base.Ticker;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Runner;
import hardpoint.lab.stats.GainTest;
import hardpoint.lab.stats.Judgement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * The variants that were found for a league, and how the robot that holds them all fared against its base.
 *
 * @param variants none for an opponent against which the base or a candidate failed
 * @param comparison on fresh battles, against the opponents that have a table; empty if none has
 */
public record Specialist(List<VariantResult> variants, Optional<Comparison.Outcome> comparison) {
    /** A small gain is still worth having, so it is mostly the budget that ends the comparison. */
    private static final double MARGIN = 0.25;
    /** The rest of the budget is for writing the robots. */
    private static final double CONFIRMATION_UNTIL = 0.97;
    /** The searches leave time for this many, which is a little more than any verdict needs. */
    private static final int CONFIRMING_BATTLES = GainTest.MIN_BATTLES * 4 / 3;

    public static Specialist search(
            VariantBuilder builder, Runner runner, Schedule schedule, Duration budget, Ticker ticker) {
        List<Schedule.Pairing> pairings = schedule.pairings();
        List<Duration> lengths = LeagueBudget.share(builder.baseRobot(), runner, pairings, budget);
        int confirmingBattles = Math.max(2, CONFIRMING_BATTLES / pairings.size());
        List<VariantResult> variants = new ArrayList<>();
        double secondsLeft = CONFIRMATION_UNTIL
                * lengths.stream().mapToLong(Duration::toMillis).sum()
                / 1000;
        for (int index = 0; index < pairings.size(); index++) {
            Specializer search = new Specializer(
                    builder, runner, pairings.get(index), lengths.get(index), confirmingBattles, ticker);
            search.run().ifPresent(variants::add);
            secondsLeft -= search.spent();
        }
        Map<String, Map<String, Object>> tables = new LinkedHashMap<>();
        variants.stream()
                .filter(variant -> !variant.table().isEmpty())
                .forEach(variant -> tables.put(variant.opponent(), variant.table()));
        if (tables.isEmpty()) {
            return new Specialist(variants, Optional.empty());
        }
        LoggerFactory.getLogger(Specialist.class).info("comparing with the base on fresh battles");
        Comparison.Outcome outcome = Comparison.play(
                runner,
                Challenger.finalist(builder.with(tables), runner.store(), builder.temp),
                Challenger.finalist(builder.base, runner.store(), builder.temp),
                new Schedule(
                        schedule.name(),
                        Scoring.PERCENT_SCORE,
                        pairings.stream()
                                .filter(pairing -> tables.containsKey(pairing.label()))
                                .toList()),
                new Comparison.Limits(
                        MARGIN, false, Integer.MAX_VALUE, Duration.ofMillis((long) (1000 * secondsLeft))));
        return new Specialist(variants, Optional.of(outcome));
    }

    public boolean isConfirmed() {
        return comparison.filter(outcome -> outcome.judgement().confirmsGain()).isPresent();
    }

    /** Each opponent's table to hand over: empty unless the gain is confirmed, and none at all if there is no verdict. */
    public Map<String, Map<String, Object>> kept() {
        Map<String, Map<String, Object>> kept = new LinkedHashMap<>();
        if (comparison.stream().noneMatch(outcome -> outcome.judgement().verdict() == Judgement.Verdict.NO_VERDICT)) {
            variants.forEach(variant -> kept.put(variant.opponent(), isConfirmed() ? variant.table() : Map.of()));
        }
        return kept;
    }
}
