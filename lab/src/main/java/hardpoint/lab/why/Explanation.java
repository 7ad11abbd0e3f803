package hardpoint.lab.why;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Maps;
import hardpoint.lab.recording.HitCount;
import hardpoint.lab.recording.Trace;
import hardpoint.lab.stats.Interval;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where one robot's points went, and why. This is also what {@code why --json} prints. APS is in points of share, as a
 * mean over the battles against an opponent and then over opponents. Rates are percentages.
 */
public record Explanation(String robot, Account overall, List<Account> opponents) {
    /**
     * The battles against one opponent, or against all of them.
     *
     * @param conceded 100 less the score
     * @param causes the costliest first; they can overlap, and need not add up to what was conceded
     * @param worstRound null if the enemy never scored
     * @param enemyAim null for the whole league
     * @param movementProfile the share of enemy waves that found us in each of 31 guess factor bins from -1 to 1
     * @param handovers empty for the whole league
     */
    public record Account(
            String opponent,
            int battles,
            Interval score,
            double conceded,
            List<Cause> causes,
            @Nullable WorstRound worstRound,
            Map<Breakdown, List<Slice>> breakdowns,
            @Nullable EnemyAim enemyAim,
            List<Double> movementProfile,
            OurSide ourSide,
            List<Handover> handovers,
            List<Trace.Counter> counters) {
        /** The APS that no cause accounts for. Causes can overlap, so it may be more. */
        @JsonProperty
        public double unexplained() {
            return Math.max(
                    0, conceded - causes.stream().mapToDouble(Cause::aps).sum());
        }
    }

    /** The ways to divide the enemy's points. The first two hold them all; the others, its bullet damage to us. */
    public enum Breakdown {
        SCORE("the enemy's points"),
        ROUNDS("its points by round"),
        DRIVER("its damage by who drove"),
        RANGE("its damage by range"),
        WALL_DISTANCE("its damage by our wall distance"),
        LATERAL_SPEED("its damage by our lateral speed"),
        BELIEF("its damage by the danger that we saw"),
        DANGER_MODEL("its damage by the model that explains it"),
        AVOIDABLE("its damage by how it was aimed");

        private final String heading;

        Breakdown(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }
    }

    /**
     * One row of a breakdown.
     *
     * @param points of the engine's score, in all the battles together
     * @param shots the enemy's shots at us that belong to this row
     */
    public record Slice(String name, double aps, double points, int shots, int hits) {
        Slice plus(Slice other) {
            return new Slice(name, aps + other.aps, points + other.points, shots + other.shots, hits + other.hits);
        }

        Slice share(double share) {
            return new Slice(name, aps * share, points * share, shots, hits);
        }

        Slice times(double weight) {
            return new Slice(name, aps * weight, points, shots, hits);
        }
    }

    /**
     * A turn to look at.
     *
     * @param round counts from 1
     */
    public record BattleTurn(String recording, String opponent, int round, int turn) {}

    /** The round that cost most, at the turn of the enemy's first points. */
    public record WorstRound(BattleTurn moment, double points, double aps) {
        WorstRound times(double weight) {
            return new WorstRound(moment, points, aps * weight);
        }
    }

    /**
     * A fault, and an estimate of what mending it would gain.
     *
     * @param part the part at fault; empty if none is known
     * @param evidence a sentence about the opponent against which it cost most
     */
    public record Cause(Kind kind, String part, String name, double aps, String evidence, BattleTurn example) {
        Cause worth(double other) {
            return new Cause(kind, part, name, other, evidence, example);
        }

        /** The faults that {@code why} looks for. */
        public enum Kind {
            SITS_STILL,
            HUGS_WALLS,
            NEVER_REVERSES,
            SKIPPED_TURNS,
            CLOSE_RANGE,
            PREDICTABLE_MOVEMENT,
            MISJUDGED_DANGER,
            RAMS,
            WALL_HITS,
            GUN_BIAS,
            GUN_CHOICE,
            POWER_TOO_HIGH,
            POWER_TOO_LOW
        }
    }

    /**
     * How an enemy aims. The three formulas are matched on its shots at a moving target.
     *
     * @param exactRepeats the share of its shots at a motionless target that repeat an earlier offset from head-on
     */
    public record EnemyAim(
            Style style,
            int shotsAtMoving,
            double headOn,
            double linear,
            double circular,
            int shotsAtStill,
            double exactRepeats) {
        /** The best description of an enemy's aim. */
        public enum Style {
            HEAD_ON("head-on"),
            LINEAR("linear"),
            CIRCULAR("circular"),
            /** We were hardly ever moving when it aimed, and the three then agree. */
            SIMPLE("head-on, linear or circular"),
            EXACT_REPEATS("exactly repeated"),
            LEARNING("learning or random"),
            UNKNOWN("unknown");

            private final String words;

            Style(String words) {
                this.words = words;
            }

            public String words() {
                return words;
            }

            boolean isPredictable() {
                return this != LEARNING && this != UNKNOWN;
            }
        }
    }

    /**
     * Our own shots.
     *
     * @param energyOnMisses in each round
     * @param guns the real bullets first, under the name "fired", and then each virtual gun
     * @param bestGunGain the hit rate of the best virtual gun against each opponent, less that of the guns that fired
     */
    public record OurSide(
            int shots, int hits, double energyOnMisses, int skippedTurns, List<GunRates> guns, double bestGunGain) {}

    /** One gun's hits over all ranges and at each. */
    public record GunRates(String gun, HitCount all, Map<RangeBand, HitCount> byRange) {
        static GunRates none(String gun) {
            return new GunRates(gun, HitCount.NONE, Maps.toMap(List.of(RangeBand.values()), range -> HitCount.NONE));
        }

        static GunRates of(String gun, RealShot shot, boolean hit) {
            HitCount count = HitCount.ofShot(hit);
            return none(gun).plus(new GunRates(gun, count, Map.of(shot.range(), count)));
        }

        GunRates plus(GunRates other) {
            Map<RangeBand, HitCount> sum = new EnumMap<>(byRange);
            other.byRange.forEach((range, count) -> sum.merge(range, count, HitCount::plus));
            return new GunRates(gun, all.plus(other.all), sum);
        }
    }

    /** One part takes the driving from another. */
    public record Handover(BattleTurn moment, String from, String to, String reason) {}
}
