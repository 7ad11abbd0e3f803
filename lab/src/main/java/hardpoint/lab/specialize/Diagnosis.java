package hardpoint.lab.specialize;

import hardpoint.assembly.catalog.Catalog;
import hardpoint.lab.Tasks;
import hardpoint.lab.recording.Recording;
import hardpoint.lab.why.Explainer;
import hardpoint.lab.why.Explanation.Account;
import hardpoint.lab.why.Explanation.Breakdown;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.lab.why.Explanation.Slice;
import hardpoint.plan.PartSetPlan;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the account of {@code why} says of a loadout's parts against one opponent.
 *
 * @param conceded the share that the enemy took; NaN if unknown
 * @param causes those that are large enough to search for
 * @param drivers the enemy's bullet damage, by the part that drove
 */
record Diagnosis(double conceded, List<Cause> causes, List<Slice> drivers) {
    /** Of the points conceded. Battles could hardly show the gain from mending less. */
    private static final double LEAST_SHARE = 0.1;

    /** Blames nothing if there is no recording with the engine's scores. */
    static Diagnosis of(List<Path> recordings, Catalog catalog, Tasks tasks) {
        List<Path> scored = recordings.stream().filter(Recording::hasDetails).toList();
        if (scored.isEmpty()) {
            return new Diagnosis(Double.NaN, List.of(), List.of());
        }
        Account account = Explainer.explain(scored, catalog, tasks).opponents().get(0);
        return new Diagnosis(
                account.conceded(),
                account.causes().stream()
                        .filter(cause -> cause.aps() >= LEAST_SHARE * account.conceded())
                        .toList(),
                account.breakdowns().getOrDefault(Breakdown.DRIVER, List.of()));
    }

    boolean blames(String part) {
        return causes.stream().anyMatch(cause -> cause.part().equals(part));
    }

    /** The costliest cause of one of these kinds. */
    Optional<Cause> find(Cause.Kind... kinds) {
        return causes.stream()
                .filter(cause -> List.of(kinds).contains(cause.kind()))
                .findFirst();
    }

    /** Whether it drove while the enemy's bullets scored. */
    boolean wasHitUnder(String driver) {
        return slice(driver).filter(slice -> slice.hits() > 0).isPresent();
    }

    /** Whether an enemy shot cost more under a tactic than under the movement, which drove against most of them. */
    boolean isWorse(String tactic, PartSetPlan parts) {
        return slice(tactic)
                .flatMap(own -> parts.movement()
                        .flatMap(movement -> slice(movement.name()))
                        .filter(other ->
                                other.shots() > own.shots() && own.aps() * other.shots() > other.aps() * own.shots()))
                .isPresent();
    }

    private Optional<Slice> slice(String driver) {
        return drivers.stream().filter(slice -> slice.name().equals(driver)).findFirst();
    }
}
