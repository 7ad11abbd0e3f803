package hardpoint.kernel.parts;

import hardpoint.api.Gun;
import hardpoint.api.Observer;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.kernel.world.WorldModel;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which part set decides, and which parts observe. Duel parts observe a melee too, to be ready for its end. */
public final class PartSelector {
    private final Plan plan;
    private final WorldModel world;
    private final PartFactory partFactory;
    private final Map<EnemyModel, PartSetPlan> duelPlans = new HashMap<>();
    private PartSetPlan duel;
    private boolean beganAsMelee;
    private @Nullable List<GuardedPart<?>> singletonGuns;
    private @Nullable List<GuardedPart<?>> observers;

    public PartSelector(Plan plan, WorldModel world, PartFactory partFactory) {
        this.plan = plan;
        this.world = world;
        this.partFactory = partFactory;
        duel = plan.base();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing plans every turn is slow.
    public void update() {
        EnemyModel target = world.targetModel();
        PartSetPlan wanted = target != null && world.robots() == 1 ? duelPlan(target) : duel;
        if (wanted != duel || (world.robots() > 1 && !beganAsMelee)) {
            beganAsMelee |= world.robots() > 1;
            changeTo(wanted);
        }
    }

    /** Uses the base against an enemy from now on. */
    public void fallBack(EnemyModel enemy) {
        duelPlans.put(enemy, plan.base());
        changeTo(plan.base());
    }

    private void changeTo(PartSetPlan partSet) {
        duel = partSet;
        singletonGuns = null;
        observers = null;
    }

    /** Whether the battle began with several other robots. */
    public boolean isMelee() {
        return beganAsMelee;
    }

    public PartSetPlan duelPlan(EnemyModel enemy) {
        return duelPlans.computeIfAbsent(enemy, unknown -> plan.against(unknown.name()));
    }

    public List<PartPlan> guns(EnemyModel enemy) {
        return meleeOr(duelPlan(enemy)).guns();
    }

    public ActiveParts partSet() {
        return partFactory.partSet(plan());
    }

    public PartSetPlan plan() {
        return meleeOr(duel);
    }

    private PartSetPlan meleeOr(PartSetPlan duelPlan) {
        return world.robots() > 1 ? plan.melee().orElse(duelPlan) : duelPlan;
    }

    /** The guns that serve all enemies and are observers. */
    public List<GuardedPart<?>> singletonGuns() {
        if (singletonGuns == null) {
            singletonGuns = partSetsInUse()
                    .flatMap(partSet -> partSet.guns().stream())
                    .filter(PartPlan::shared)
                    .<GuardedPart<?>>map(gun -> partFactory.shared(gun, Gun.class))
                    .filter(gun -> gun.holds(Observer.class))
                    .distinct()
                    .toList();
        }
        return singletonGuns;
    }

    /** The parts other than guns. */
    public List<GuardedPart<?>> observers() {
        if (observers == null) {
            observers = partSetsInUse()
                    .flatMap(partSet -> partFactory.partSet(partSet).guardedParts())
                    .distinct()
                    .toList();
        }
        return observers;
    }

    private Stream<PartSetPlan> partSetsInUse() {
        return Stream.concat(Stream.of(duel), plan.melee().filter(melee -> beganAsMelee).stream());
    }
}
