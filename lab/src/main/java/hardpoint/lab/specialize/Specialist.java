package hardpoint.lab.specialize;

import com.google.common.base.Ticker;
import com.google.common.collect.ImmutableMap;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.Scoring;
import hardpoint.lab.play.Challenger;
import hardpoint.lab.play.Comparison;
import hardpoint.lab.play.Runner;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.Judgement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/**
 * The variants that were found for a league, and how the robot that holds them all fared against its base.
 *
 * @param opponents all but those against which the base or a candidate failed
 * @param comparison on fresh battles, against the opponents that have a variant; empty if there was none
 * @param remarks on how the budget was used
 */
public record Specialist(
        List<String> opponents,
        List<VariantResult> variants,
        Optional<Comparison.Outcome> comparison,
        List<String> remarks) {
    /** A small gain is still worth having, so it is mostly the budget that ends the comparison. */
    private static final double MARGIN = 0.25;
    /** The rest of the budget is for starting, and for writing the robots. */
    private static final double BATTLES_SHARE = 0.98;

    public static Specialist search(
            VariantBuilder builder, Runner runner, Schedule schedule, Duration time, Ticker ticker) {
        double budget = BATTLES_SHARE * time.toMillis() / 1000;
        ModeSearch search = new ModeSearch(builder, runner, schedule, budget, ticker);
        Shortlist shortlist = search.run();
        List<Opponent> opponents =
                search.opponents().stream().filter(each -> !each.hasFailed()).toList();
        List<String> remarks = remarks(opponents);
        Optional<Comparison.Outcome> comparison = Optional.empty();
        Map<String, Map<String, Object>> tables = tables(shortlist.variants());
        if (!shortlist.canBeTestedIn(budget)) {
            remarks.add(("This budget cannot confirm anything. No verdict takes less than %d min of battles, and a gain"
                            + " like this one takes about %d. Give --budget %dm to go on.")
                    .formatted(
                            minutes(shortlist.leastSeconds()),
                            minutes(shortlist.likelySeconds()),
                            minutes(Math.max(budget, shortlist.likelySeconds()) + shortlist.likelySeconds())));
        } else if (!tables.isEmpty()) {
            LoggerFactory.getLogger(Specialist.class).info("comparing with the base on fresh battles");
            comparison = Optional.of(Comparison.play(
                    runner,
                    Challenger.finalist(builder.with(tables), runner.store(), builder.temp),
                    Challenger.finalist(builder.base, runner.store(), builder.temp),
                    new Schedule(
                            schedule.name(),
                            Scoring.PERCENT_SCORE,
                            schedule.pairings().stream()
                                    .filter(pairing -> tables.containsKey(pairing.label()))
                                    .toList()),
                    new Comparison.Limits(MARGIN, false, Integer.MAX_VALUE, Duration.ofMillis((long)
                            (1000 * (budget - search.spent()))))));
        }
        return new Specialist(
                opponents.stream().map(Opponent::name).toList(), shortlist.variants(), comparison, remarks);
    }

    private static List<String> remarks(List<Opponent> opponents) {
        List<String> remarks = new ArrayList<>();
        Map<String, Predicate<Opponent>> reasons = ImmutableMap.of(
                "Opponents that were given up, since their battles did not count: %d.",
                each -> !each.isOpen(),
                "Opponents that the budget left no time to meet: %d.",
                each -> each.isOpen() && each.trials().isEmpty(),
                "Opponents that take under one point, and so got no more of the budget: %d.",
                each -> !each.trials().isEmpty() && each.conceded() < Opponent.LEAST_CONCEDED);
        reasons.forEach((words, applies) -> {
            long count = opponents.stream().filter(applies).count();
            if (count > 0) {
                remarks.add(words.formatted(count));
            }
        });
        return remarks;
    }

    private static long minutes(double seconds) {
        return (long) Math.ceil(seconds / 60);
    }

    private static Map<String, Map<String, Object>> tables(List<VariantResult> variants) {
        return variants.stream()
                .collect(Collectors.toMap(
                        VariantResult::opponent, VariantResult::table, (one, other) -> one, TreeMap::new));
    }

    public boolean isConfirmed() {
        return comparison.filter(outcome -> outcome.judgement().confirmsGain()).isPresent();
    }

    /** False if battles failed, so that not even the base can be vouched for. */
    public boolean hasRobot() {
        return !opponents.isEmpty()
                && comparison.stream()
                        .noneMatch(outcome -> outcome.judgement().verdict() == Judgement.Verdict.NO_VERDICT);
    }

    /** The tables to hand over, by opponent: none unless the gain is confirmed. */
    public Map<String, Map<String, Object>> kept() {
        return isConfirmed() ? tables(variants) : Map.of();
    }

    /** What it comes to, in whole sentences. */
    public String conclusion() {
        if (!hasRobot()) {
            return "There is no verdict, since battles failed, and so no robot.";
        }
        if (!isConfirmed()) {
            return (variants.isEmpty() ? "In this time the search found nothing better" : "No gain is confirmed")
                    + ", so the robot is the base. To go on, run this again with a larger --budget.";
        }
        double lead = Objects.requireNonNull(
                        comparison.orElseThrow().judgement().difference())
                .mean();
        double weight = variants.stream().mapToDouble(VariantResult::weight).sum();
        return "The gain is confirmed. Over the whole league it comes to " + new Interval(lead * weight, null)
                + " points. The comparison stopped at its verdict, so some of the budget may be left.";
    }

    /** Each mode that a variant has, the most useful first. */
    public List<ModeGain> modes() {
        Map<String, ModeGain> modes = new TreeMap<>();
        variants.forEach(variant -> variant.gains()
                .forEach((label, gain) -> modes.merge(
                        label,
                        new ModeGain(label, 1, variant.weight() * gain),
                        (one, other) -> new ModeGain(label, one.opponents + 1, one.gain + other.gain))));
        return modes.values().stream()
                .sorted(Comparator.comparingDouble(mode -> -mode.gain))
                .toList();
    }

    /** @param gain in points of the league's score, by the battles that chose it */
    public record ModeGain(String label, int opponents, double gain) {}
}
