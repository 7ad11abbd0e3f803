package hardpoint.kernel;

import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.plan.PartPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a plan's rigs decides, and which parts watch. The duel parts watch a melee too, to be ready for its end. */
final class Crew {
    private final Plan plan;
    private final WorldModel world;
    private final Armoury armoury;
    private final Map<EnemyModel, RigPlan> duelPlans = new HashMap<>();
    private RigPlan duel;
    private boolean crowded;
    private @Nullable List<Mount<?>> watchingGuns;
    private @Nullable List<Mount<?>> watchers;

    Crew(Plan plan, WorldModel world, Armoury armoury) {
        this.plan = plan;
        this.world = world;
        this.armoury = armoury;
        duel = plan.base();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing plans every turn is slow.
    void update() {
        EnemyModel target = world.targetModel();
        RigPlan wanted = target != null && world.others() == 1 ? duelPlan(target) : duel;
        if (wanted != duel || (world.others() > 1 && !crowded)) {
            crowded |= world.others() > 1;
            changeTo(wanted);
        }
    }

    /** Uses the base against an enemy from now on. */
    void fallBack(EnemyModel enemy) {
        duelPlans.put(enemy, plan.base());
        changeTo(plan.base());
    }

    private void changeTo(RigPlan rig) {
        duel = rig;
        watchingGuns = null;
        watchers = null;
    }

    /** Whether the battle began with several enemies. */
    boolean isMelee() {
        return crowded;
    }

    RigPlan duelPlan(EnemyModel enemy) {
        return duelPlans.computeIfAbsent(enemy, unknown -> plan.against(unknown.name()));
    }

    List<PartPlan> guns(EnemyModel enemy) {
        return meleeOr(duelPlan(enemy)).guns();
    }

    Rig rig() {
        return armoury.rig(meleeOr(duel));
    }

    private RigPlan meleeOr(RigPlan duelPlan) {
        return world.others() > 1 ? plan.melee().orElse(duelPlan) : duelPlan;
    }

    /** The guns that serve all enemies and want to see them. */
    List<Mount<?>> watchingGuns() {
        if (watchingGuns == null) {
            watchingGuns = onDuty().flatMap(rig -> rig.guns().stream())
                    .filter(PartPlan::shared)
                    .<Mount<?>>map(gun -> armoury.shared(gun, Gun.class))
                    .filter(gun -> gun.holds(Observer.class))
                    .distinct()
                    .toList();
        }
        return watchingGuns;
    }

    /** The parts other than guns. */
    List<Mount<?>> watchers() {
        if (watchers == null) {
            watchers = onDuty().flatMap(rig -> armoury.rig(rig).mounts())
                    .distinct()
                    .toList();
        }
        return watchers;
    }

    private Stream<RigPlan> onDuty() {
        return Stream.concat(Stream.of(duel), plan.melee().filter(melee -> crowded).stream());
    }
}
