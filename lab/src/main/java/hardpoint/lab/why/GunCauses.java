package hardpoint.lab.why;

import static hardpoint.lab.why.WhatIf.hitRate;
import static hardpoint.lab.why.WhatIf.mean;

import hardpoint.api.Physics;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.Cause.Kind;
import hardpoint.lab.why.WhatIf.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for faults in our own aim and fire power, in duels. */
final class GunCauses {
    /** High, since a surfer dodges the real bullets and so flatters every other aim. */
    private static final double STANDARD_ERRORS = 3;

    private static final int MIN_SHOTS = 30;
    private static final List<Double> POWER_CAPS = List.of(0.5, 1.0, 2.0);
    private static final List<Double> POWER_FLOORS = List.of(2.0, 3.0);

    /** The share of the conceded points below which the model cannot tell one power from another. */
    private static final double MIN_POWER_GAIN = 0.1;

    private final WhatIf battles;
    private final GunRatings ratings;

    /** A shot that was shot down says nothing of the aim, and may have been meant for the other bullet. */
    private final List<RealShot> aimed;

    private GunCauses(WhatIf battles, GunRatings ratings) {
        this.battles = battles;
        this.ratings = ratings;
        aimed = ratings.rated.isEmpty()
                        && battles.all(battle -> battle.trace.handovers()).isEmpty()
                ? battles.ourShots.stream().filter(shot -> !shot.shotDown()).toList()
                : ratings.rated.stream().map(GunRatings.RatedShot::shot).toList();
    }

    static List<Cause> find(WhatIf battles, GunRatings ratings) {
        GunCauses finder = new GunCauses(battles, ratings);
        return !battles.duel || finder.aimed.size() < MIN_SHOTS
                ? List.of()
                : Stream.of(finder.bias(), finder.choice(), finder.power())
                        .flatMap(Optional::stream)
                        .toList();
    }

    private Optional<Cause> bias() {
        List<RealShot.Aim> aims = aimed.stream().map(RealShot::aim).toList();
        int[] leads = AimBias.heldOutLeads(aims);
        if (!isClear(leads)) {
            return Optional.empty();
        }
        AimBias bias = AimBias.best(aims);
        double mended = hitRate(aimed) + IntStream.of(leads).average().orElseThrow();
        String gun = ratings.mainGun();
        return Optional.of(new Cause(
                Kind.GUN_BIAS,
                gun,
                (gun.isEmpty() ? "the gun" : gun) + " aims with a bias",
                battles.gain(new Change(among(aimed), mended), Change.NONE),
                String.format(
                        Locale.ROOT,
                        "Our shots go %s. Corrected, %.0f%% of %d would hit, not %.0f%%.",
                        bias.words(),
                        100 * mended,
                        aimed.size(),
                        100 * hitRate(aimed)),
                lastWith(aimed, shot -> bias.leadOn(shot.aim())).moment()));
    }

    private Optional<Cause> choice() {
        return ratings.bestGun()
                .filter(gun -> isClear(ratings.rated.stream()
                        .mapToInt(shot -> shot.leadOf(gun))
                        .toArray()))
                .map(gun -> new Cause(
                        Kind.GUN_CHOICE,
                        gun,
                        gun + " would hit more than the gun that fires",
                        battles.gain(new Change(among(aimed), hitRate(aimed) + ratings.lead(gun)), Change.NONE),
                        String.format(
                                Locale.ROOT,
                                "It would hit with %.0f%% of %d shots, where %.0f%% did.",
                                100 * (hitRate(aimed) + ratings.lead(gun)),
                                aimed.size(),
                                100 * hitRate(aimed)),
                        lastWith(ratings.rated, shot -> shot.leadOf(gun)).shot().moment()));
    }

    private Optional<Cause> power() {
        List<Cause> options = new ArrayList<>();
        for (RangeBand from : RangeBand.values()) {
            List<RealShot> farther = aimed.stream()
                    .filter(shot -> shot.range().compareTo(from) >= 0)
                    .toList();
            List<RealShot> nearer = aimed.stream()
                    .filter(shot -> shot.range().compareTo(from) <= 0)
                    .toList();
            POWER_CAPS.forEach(cap -> withPower(Kind.POWER_TOO_HIGH, farther, power -> Math.min(power, cap))
                    .ifPresent(options::add));
            POWER_FLOORS.forEach(floor -> withPower(Kind.POWER_TOO_LOW, nearer, power -> Math.max(power, floor))
                    .ifPresent(options::add));
        }
        return options.stream()
                .max(Comparator.comparingDouble(Cause::aps))
                .filter(cause -> cause.aps() > MIN_POWER_GAIN * battles.conceded);
    }

    /** A faster bullet hits more often, in proportion to the escape angle that it takes away. */
    private Optional<Cause> withPower(Kind kind, List<RealShot> candidates, DoubleUnaryOperator other) {
        List<RealShot> shots = candidates.stream()
                .filter(shot -> Math.abs(other.applyAsDouble(shot.power()) - shot.power()) > 0.25)
                .toList();
        if (shots.size() < MIN_SHOTS) {
            return Optional.empty();
        }
        double mended = hitRate(shots)
                * mean(shots, shot -> escapeAngle(shot.power()) / escapeAngle(other.applyAsDouble(shot.power())));
        RealShot example = Collections.max(
                shots,
                Comparator.comparingDouble(
                        shot -> kind == Kind.POWER_TOO_HIGH ? (shot.hit() ? 0 : shot.distance()) : shot.points()));
        return Optional.of(new Cause(
                kind,
                "",
                "the fire power is too " + (kind == Kind.POWER_TOO_HIGH ? "high" : "low"),
                battles.gain(new Change(among(shots), mended, other), Change.NONE),
                String.format(
                        Locale.ROOT,
                        "%d shots of power %.1f from about %.0f px hit %.0f%% of the time; try power %.1f there.",
                        shots.size(),
                        mean(shots, RealShot::power),
                        mean(shots, RealShot::distance),
                        100 * hitRate(shots),
                        mean(shots, shot -> other.applyAsDouble(shot.power()))),
                example.moment()));
    }

    private static double escapeAngle(double power) {
        return Physics.maxEscapeAngle(Physics.bulletSpeed(power));
    }

    /** McNemar's test: only the shots on which the two differ count. */
    private static boolean isClear(int[] leads) {
        return IntStream.of(leads).sum()
                > STANDARD_ERRORS
                        * Math.sqrt(IntStream.of(leads).map(lead -> lead * lead).sum());
    }

    /** Late in the battle, a learning gun has no excuse. */
    private static <T> T lastWith(List<T> shots, ToIntFunction<T> lead) {
        return shots.stream()
                .reduce((best, next) -> lead.applyAsInt(next) >= lead.applyAsInt(best) ? next : best)
                .orElseThrow();
    }

    private static Predicate<RealShot> among(List<RealShot> shots) {
        Set<RealShot> members = new HashSet<>(shots);
        return members::contains;
    }
}
