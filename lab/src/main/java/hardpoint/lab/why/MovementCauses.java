package hardpoint.lab.why;

import static hardpoint.lab.why.WhatIf.hitRate;
import static hardpoint.lab.why.WhatIf.mean;
import static hardpoint.lab.why.WhatIf.sum;

import hardpoint.lab.why.BattleFacts.Collision;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.Cause.Kind;
import hardpoint.lab.why.Explanation.EnemyAim;
import hardpoint.lab.why.WhatIf.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;

/** Looks for the habits of movement that let an enemy's bullets hit. */
final class MovementCauses {
    /** The share of a part's waves above which something is its habit. */
    private static final double HABIT = 0.7;

    /** Against a simple gun, a fair movement is hit at this share of the rate of random targeting. */
    private static final double DODGED_SIMPLE_GUN = 1 / 3.0;

    private static final double STANDARD_ERRORS = 2.5;
    private static final int MIN_SHOTS = 20;

    /** @param alwaysHabit whether it is a fault only when done all the time */
    private record Habit(Kind kind, String words, Predicate<RealShot> shows, boolean alwaysHabit) {}

    private static final List<Habit> HABITS = List.of(
            new Habit(Kind.SITS_STILL, "sits still", shot -> shot.target().stayedPut(), false),
            new Habit(
                    Kind.HUGS_WALLS,
                    "hugs the walls",
                    shot -> shot.target().stayedByWall() && !shot.target().stayedPut(),
                    false),
            new Habit(
                    Kind.NEVER_REVERSES, "never reverses", shot -> shot.target().keptGoing(), true),
            new Habit(Kind.SKIPPED_TURNS, "skips turns", shot -> shot.target().skippedTurn(), false));

    private final WhatIf battles;
    private final EnemyAim.Style style;
    private final List<Cause> causes = new ArrayList<>();

    private MovementCauses(WhatIf battles, EnemyAim.Style style) {
        this.battles = battles;
        this.style = style;
    }

    static List<Cause> find(WhatIf battles, EnemyAim.Style style) {
        MovementCauses finder = new MovementCauses(battles, style);
        battles.theirShots.stream().map(RealShot::driver).distinct().forEach(finder::examine);
        finder.examineCollisions();
        return finder.causes;
    }

    private void examine(String driver) {
        Predicate<RealShot> driven = shot -> shot.driver().equals(driver);
        Predicate<RealShot> unexplained = driven;
        int waves = select(driven).size();
        for (Habit habit : HABITS) {
            Predicate<RealShot> shown = driven.and(habit.shows);
            List<RealShot> shots = select(shown);
            List<RealShot> others = select(shown.negate());
            double usual = others.size() < MIN_SHOTS ? fairRate() : hitsOverChance(others);
            if (shots.size() >= HABIT * waves || (!habit.alwaysHabit && exceeds(shots, usual))) {
                add(habit.kind, driver, habit.words, shown, Math.min(usual, fairRate()), "");
                unexplained = unexplained.and(habit.shows.negate());
            }
        }
        if (exceeds(select(unexplained), fairRate())) {
            double peak = EnemyAimClassifier.peak(EnemyAimClassifier.movementProfile(select(unexplained)));
            add(
                    Kind.PREDICTABLE_MOVEMENT,
                    driver,
                    "is easy to predict",
                    unexplained,
                    fairRate(),
                    String.format(Locale.ROOT, " Its waves found us most often at guess factor %.1f.", peak));
        }
        examineBeliefs(driver, driven.and(RealShot::wasThoughtSafe));
        examineCloseRange(driver, driven);
    }

    private void examineBeliefs(String driver, Predicate<RealShot> thoughtSafe) {
        List<RealShot> shots = select(thoughtSafe);
        double believed =
                mean(shots, shot -> Objects.requireNonNull(shot.belief()).hitChance());
        double multiple = believed / mean(shots, RealShot::chance);
        if (shots.size() >= MIN_SHOTS && exceeds(shots, multiple)) {
            add(
                    Kind.MISJUDGED_DANGER,
                    driver,
                    "is hit where it believes itself safe",
                    thoughtSafe,
                    multiple,
                    String.format(Locale.ROOT, " Its danger models expected %.1f%%.", 100 * believed));
        }
    }

    /** At twice the distance, both sides would hit half as often. */
    private void examineCloseRange(String driver, Predicate<RealShot> driven) {
        Predicate<RealShot> close = driven.and(shot -> shot.range() == RangeBand.CLOSE);
        List<RealShot> theirs = select(close);
        if (hitRate(theirs) > 0) {
            double ours = hitRate(battles.ourShots.stream().filter(close).toList());
            causes.add(new Cause(
                    Kind.CLOSE_RANGE,
                    driver,
                    subject(driver) + " fights at close range",
                    battles.gain(new Change(close, ours / 2), new Change(close, hitRate(theirs) / 2)),
                    String.format(
                            Locale.ROOT,
                            "%d of its %d shots came from %s, and %.0f%% of those hit.",
                            theirs.size(),
                            battles.theirShots.size(),
                            RangeBand.CLOSE.words(),
                            100 * hitRate(theirs)),
                    worstHit(theirs)));
        }
    }

    private void examineCollisions() {
        if (!battles.theirRams.isEmpty()) {
            causes.add(new Cause(
                    Kind.RAMS,
                    "",
                    "the robot gets rammed",
                    battles.gainWithoutRams(),
                    String.format(
                            Locale.ROOT,
                            "It rammed us %.1f times a round.",
                            battles.theirRams.size() / (double) battles.rounds()),
                    battles.theirRams.get(0).moment()));
        }
        if (!battles.ourWallHits.isEmpty()) {
            causes.add(new Cause(
                    Kind.WALL_HITS,
                    "",
                    "the robot drives into walls",
                    battles.gainWithoutWallHits(),
                    String.format(
                            Locale.ROOT,
                            "Walls took %.1f energy a round.",
                            sum(battles.ourWallHits, Collision::damage) / battles.rounds()),
                    Collections.max(battles.ourWallHits, Comparator.comparingDouble(Collision::damage))
                            .moment()));
        }
    }

    /** @param mended the hit rate without the habit, as a multiple of random targeting's */
    private void add(Kind kind, String driver, String words, Predicate<RealShot> shown, double mended, String more) {
        List<RealShot> shots = select(shown);
        double chance = mean(shots, RealShot::chance);
        if (hitRate(shots) <= mended * chance) {
            return;
        }
        boolean close = mean(shots, shot -> shot.range() == RangeBand.CLOSE ? 1 : 0) > HABIT;
        causes.add(new Cause(
                kind,
                driver,
                subject(driver) + " " + words,
                battles.gain(Change.NONE, new Change(shown, mended * chance)),
                String.format(
                        Locale.ROOT,
                        "Its aim is %s. It hit with %.0f%% of %d such shots%s, where random targeting would hit with"
                                + " %.0f%%.%s",
                        style.words(),
                        100 * hitRate(shots),
                        shots.size(),
                        close ? ", at close range" : "",
                        100 * chance,
                        more),
                worstHit(shots)));
    }

    /** A flat movement profile holds any gun to the rate of random targeting. */
    private double fairRate() {
        return style.isPredictable() ? DODGED_SIMPLE_GUN : 1;
    }

    private List<RealShot> select(Predicate<RealShot> test) {
        return battles.theirShots.stream().filter(test).toList();
    }

    private static double hitsOverChance(List<RealShot> shots) {
        return hitRate(shots) / mean(shots, RealShot::chance);
    }

    /** Whether there were more hits than luck explains at this multiple of random targeting's rate. */
    private static boolean exceeds(List<RealShot> shots, double multiple) {
        double expected = multiple * sum(shots, RealShot::chance);
        return hitRate(shots) * shots.size() > expected + STANDARD_ERRORS * Math.sqrt(expected + 1);
    }

    private static Explanation.BattleTurn worstHit(List<RealShot> shots) {
        return Collections.max(shots, Comparator.comparingDouble(RealShot::points))
                .moment();
    }

    private static String subject(String driver) {
        return driver.isEmpty() ? "the robot" : driver;
    }
}
