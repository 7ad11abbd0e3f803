package hardpoint.lab.specialize;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.specialize.LoadoutChange.Kind;
import hardpoint.lab.tune.SearchSpace;
import hardpoint.lab.why.Explanation.Cause;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The changes that a diagnosis calls for. The search tries them first, and in larger steps. */
final class SuspectedChanges {
    /** As shares of a setting's range. */
    private static final List<Double> STEPS = List.of(CandidateChanges.STEP, 0.4);

    /** A cause must be a tenth of the loss, so above this one a fire power can be well off and not be named. */
    private static final double LARGE_LOSS = 30;

    private SuspectedChanges() {}

    /** @param shipped loadouts by name, whose settings of a tactic are tried together */
    static List<LoadoutChange> of(Loadout start, Diagnosis diagnosis, Map<String, Loadout> shipped) {
        PartSetPlan parts = start.plan().base();
        List<LoadoutChange> changes = new ArrayList<>();
        for (PartPlan tactic : parts.tactics()) {
            if (diagnosis.wasHitUnder(tactic.name())) {
                boolean worse = diagnosis.isWorse(tactic.name(), parts);
                changes.add(
                        CandidateChanges.without(List.of(tactic), parts).as(worse ? Kind.LIKELY : Kind.SUSPECTED_PART));
                changes.addAll(presets(start, tactic, shipped));
            }
        }
        diagnosis
                .find(Cause.Kind.GUN_CHOICE)
                .map(choice ->
                        LoadoutChange.ofPart("guns", List.of(choice.part())).as(Kind.LIKELY))
                .ifPresent(changes::add);
        boolean powerIsOff = diagnosis.conceded() > LARGE_LOSS
                || diagnosis
                        .find(Cause.Kind.POWER_TOO_HIGH, Cause.Kind.POWER_TOO_LOW)
                        .isPresent();
        Stream.concat(
                        parts.power().filter(power -> powerIsOff).stream(),
                        Stream.concat(parts.movement().stream(), parts.guns().stream())
                                .filter(part -> diagnosis.blames(part.name())))
                .flatMap(part -> STEPS.stream().flatMap(step -> CandidateChanges.steps(start, part, step)))
                .forEach(change -> changes.add(change.as(Kind.SUSPECTED_SETTING)));
        return changes;
    }

    /** A tactic's settings may help only together: a shield that is patient in one way still gives up in another. */
    private static List<LoadoutChange> presets(Loadout start, PartPlan tactic, Map<String, Loadout> shipped) {
        Map<Map<String, Object>, LoadoutChange> bySettings = new LinkedHashMap<>();
        shipped.forEach((name, loadout) -> loadout.plan().base().tactics().stream()
                .filter(other -> other.id().equals(tactic.id()))
                .map(other -> tunableSettings(start, other))
                .forEach(settings -> bySettings.putIfAbsent(
                        settings,
                        new LoadoutChange(
                                "tactics",
                                tactic.name() + " set as in " + name,
                                Kind.SUSPECTED_PART,
                                Map.of("settings", Map.of(tactic.name(), settings))))));
        bySettings.remove(tunableSettings(start, tactic));
        return List.copyOf(bySettings.values());
    }

    private static Map<String, Object> tunableSettings(Loadout loadout, PartPlan part) {
        SearchSpace space = new SearchSpace(loadout, part);
        return space.settings(space.start());
    }
}
