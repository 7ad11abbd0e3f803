package hardpoint.lab.play;

import com.google.common.base.Stopwatch;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.stats.GainTest;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.stats.Judgement;
import hardpoint.lab.stats.Judgement.Verdict;
import hardpoint.lab.stats.Scores;
import hardpoint.lab.store.Battle;
import hardpoint.lab.store.Run;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * Plays the battles that a {@link GainTest} asks for. It uses none that the store had before it first began, since A
 * may have been chosen for them.
 */
public final class Comparison {
    private static final Duration REPORT_EVERY = Duration.ofSeconds(15);

    /**
     * When to stop.
     *
     * @param time for all its battles, those of an earlier run included
     */
    public record Limits(double margin, boolean strict, int battles, Duration time) {}

    /** @param minutesNeeded for the judgement's further battles, on these workers */
    public record Outcome(Run run, Judgement judgement, double minutesNeeded) {
        /** With what a verdict would take, if there is none yet. */
        public String inWords() {
            return judgement.inWords()
                    + (judgement.battlesNeeded() == 0
                            ? ""
                            : " If it goes on like this, a verdict takes about " + judgement.battlesNeeded()
                                    + " more battles"
                                    + (minutesNeeded > 0 ? ", or " + (long) Math.ceil(minutesNeeded) + " min." : "."));
        }
    }

    private final Runner runner;
    private final Schedule schedule;
    private final Limits limits;
    /** A's, and then B's. */
    private final List<List<Matchup>> sides;

    private final GainTest test;
    private final Stopwatch sinceReport = Stopwatch.createStarted();
    /** Its rows have each matchup's first season. */
    private final Run begun;

    private int played;

    private Comparison(Runner runner, Challenger a, Challenger b, Schedule schedule, Limits limits) {
        this.runner = runner;
        this.schedule = schedule;
        this.limits = limits;
        sides = List.of(runner.matchups(a, schedule), runner.matchups(b, schedule));
        test = new GainTest(
                schedule.pairings().stream()
                        .map(pairing -> new GainTest.Opponent(
                                pairing.title(),
                                pairing.weight(),
                                pairing.rules().rounds()))
                        .toList(),
                schedule.scoreBounds(),
                limits.margin,
                limits.strict);
        Run fresh = run((matchup, place) -> matchup.row(runner.store().nextSeason(matchup.key()), 0));
        begun = runner.store().earlier(fresh).orElse(fresh);
    }

    /** Until it has an outcome, the store holds the run without one. */
    public static Outcome play(Runner runner, Challenger a, Challenger b, Schedule schedule, Limits limits) {
        Comparison comparison = new Comparison(runner, a, b, schedule, limits);
        return a.robot().key().equals(b.robot().key())
                ? new Outcome(
                        comparison.begun,
                        Judgement.because(
                                Verdict.NO_DIFFERENCE, limits.margin, "A and B are the same robot, byte for byte."),
                        0)
                : comparison.play();
    }

    private Outcome play() {
        runner.store().remember(run((matchup, place) -> matchup.row(row(place).firstSeason(), Integer.MAX_VALUE)));
        resume();
        Duration left = limits.time.minusMillis((long) (1000 * test.seconds() / runner.workers()));
        if (!left.isNegative()) {
            runner.play(this::next, this::job, left, this::receive);
        }
        Outcome outcome = outcome();
        runner.store().remember(outcome.run);
        return outcome;
    }

    /** Takes an earlier run's battles all at once, so that a finished comparison gives the same answer again. */
    private void resume() {
        for (int each = 0; each < 2 * schedule.pairings().size(); each++) {
            Run.Row row = row(new GainTest.Pick(each / 2, each % 2, 0));
            Map<Integer, Battle> battles = runner.store().battles(row);
            for (int season = row.firstSeason(); battles.containsKey(season); season++) {
                add(test.start(each / 2, each % 2), Optional.ofNullable(battles.get(season)));
            }
        }
    }

    private Optional<GainTest.Pick> next() {
        return test.started() >= limits.battles || hasFailed() ? Optional.empty() : test.next();
    }

    private Runner.Job job(GainTest.Pick pick) {
        return new Runner.Job(
                sides.get(pick.side()).get(pick.opponent()), row(pick).firstSeason() + pick.number());
    }

    private void receive(GainTest.Pick pick, Optional<Battle> battle) {
        add(pick, battle);
        if (sinceReport.elapsed().compareTo(REPORT_EVERY) > 0
                && test.judgement().verdict() == Verdict.UNDECIDED) {
            sinceReport.reset().start();
            Interval difference = test.judgement().difference();
            Outcome soFar = outcome();
            LoggerFactory.getLogger(Comparison.class)
                    .info(
                            "{} battles{}; about {} more, or {} min",
                            played,
                            difference == null ? "" : ": A - B = " + difference,
                            soFar.judgement.battlesNeeded(),
                            (long) Math.ceil(soFar.minutesNeeded));
        }
    }

    private void add(GainTest.Pick pick, Optional<Battle> battle) {
        played++;
        test.add(
                pick,
                battle.map(counted -> counted.score(schedule.scoring())).orElse(Scores.NOT_COUNTED),
                battle.map(Battle::seconds).orElse(0.0));
    }

    /** Leaving out the battles that a robot spoils would flatter it. */
    private boolean hasFailed() {
        return sides.stream().flatMap(List::stream).anyMatch(runner::hasFailed);
    }

    private Outcome outcome() {
        Judgement judgement = hasFailed()
                ? Judgement.because(Verdict.NO_VERDICT, limits.margin, "A or B failed in a battle.")
                : test.judgement();
        Run run = run((matchup, place) ->
                matchup.row(row(place).firstSeason(), test.started(place.opponent(), place.side())));
        double secondsEach = test.seconds() / Math.max(1, played) / runner.workers();
        return new Outcome(run.concluded(judgement), judgement, judgement.battlesNeeded() * secondsEach / 60);
    }

    private Run.Row row(GainTest.Pick place) {
        return begun.sides().get(place.side()).rows().get(place.opponent());
    }

    private Run run(BiFunction<Matchup, GainTest.Pick, Run.Row> rows) {
        return Run.begin(
                schedule,
                IntStream.of(0, 1)
                        .mapToObj(side -> Matchup.side(
                                sides.get(side),
                                opponent -> rows.apply(
                                        sides.get(side).get(opponent), new GainTest.Pick(opponent, side, 0))))
                        .toList());
    }
}
