package hardpoint.kernel;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Part;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Takeover;
import hardpoint.api.World;
import hardpoint.kernel.gun.FireControl;
import hardpoint.kernel.gun.Painter;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.parts.ActiveParts;
import hardpoint.kernel.parts.GuardedPart;
import hardpoint.kernel.parts.PartFactory;
import hardpoint.kernel.parts.PartSelector;
import hardpoint.kernel.parts.PartTimer;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.turn.Tracer;
import hardpoint.kernel.variant.DuelMemory;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.kernel.world.WorldModel;
import hardpoint.memory.MemorySource;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The tick loop: one observation in, one set of orders out. The same class runs in battle, replay and test. */
public final class Kernel {
    private final Plan plan;
    private final MemorySource memorySource;
    private final WorldModel world;
    private final PartTimer timer = new PartTimer();
    private final Tracer tracer;
    private final PartFactory partFactory;
    private final PartSelector partSelector;
    private final FireControl fireControl;
    private final EnemySearch search;
    private @Nullable DuelMemory duel;
    private boolean inRound;

    public Kernel(Plan plan, Wiring wiring, Arena arena, long seed, VirtualBulletListener listener) {
        this(plan, wiring, arena, seed, listener, MemorySource.NONE);
    }

    public Kernel(
            Plan plan,
            Wiring wiring,
            Arena arena,
            long seed,
            VirtualBulletListener listener,
            MemorySource memorySource) {
        this(plan, wiring, arena, seed, listener, memorySource, () -> 0);
    }

    /** @param clock what parts read as {@link World#nanoTime}; with the other constructors it stands still */
    public Kernel(
            Plan plan,
            Wiring wiring,
            Arena arena,
            long seed,
            VirtualBulletListener listener,
            MemorySource memorySource,
            LongSupplier clock) {
        this.plan = plan;
        this.memorySource = memorySource;
        world = new WorldModel(arena, clock);
        tracer = new Tracer(world);
        partFactory = new PartFactory(wiring, world, seed, timer, tracer);
        partSelector = new PartSelector(plan, world, partFactory);
        fireControl = new FireControl(world, partSelector, partFactory, listener);
        search = new EnemySearch(world, tracer);
    }

    /** Plays one turn. */
    public Orders turn(Observation observation) {
        return turn(observation, OptionalDouble.empty());
    }

    /** @param fired present while a hosted robot has the trigger: the power that it has fired on this turn, or 0 */
    public Orders turn(Observation observation, OptionalDouble fired) {
        return carryOut(decide(observation, fired, null));
    }

    /**
     * Replays a recorded turn with every part observing and deciding as in a battle. The recorded orders are what
     * counts, and the guns aim for the recorded movement and power. Returns what the parts would have ordered.
     */
    public Orders relive(Observation observation, Orders recorded) {
        Orders wanted = decide(observation, OptionalDouble.empty(), recorded);
        carryOut(recorded);
        return wanted;
    }

    private Orders decide(Observation observation, OptionalDouble fired, @Nullable Orders recorded) {
        observe(observation);
        ActiveParts parts = partSelector.partSet();
        parts.chooseTarget(world);
        int chosenTarget = targetIndex();
        if (recorded != null) {
            world.aimAt(recorded.target());
        }
        Takeover searching = search.act(parts);
        Takeover takeover = searching == null ? parts.takeover(world) : searching;
        boolean byTactic = takeover != null;
        double fire = fired.orElse(takeover == null ? fireControl.readyPower() : fireControl.legal(takeover.fire()));
        fireControl.launch(
                recorded == null ? fire : recorded.fire(), recorded == null ? byTactic : recorded.byTactic());
        Drive drive = takeover == null ? parts.drive(world) : takeover.drive();
        Enemy target = world.targetModel();
        double power = byTactic || target == null ? 0 : parts.power(world, target);
        double gunTurn = recorded == null ? 0 : gunTurnFor(recorded);
        if (takeover != null) {
            gunTurn = turnTo(takeover.aim());
        } else if (recorded == null) {
            gunTurn = turnTo(fireControl.aim(world.predict(drive), power));
        }
        double radarTurn = searching != null && search.isBlind() ? Physics.RADAR_TURN : parts.radarTurn(world);
        return new Orders(drive, gunTurn, radarTurn, fire, power, byTactic, chosenTarget);
    }

    /**
     * Replays a recorded turn with every part observing, so that all can learn from it. Only the guns decide anew, so
     * the result differs from the record in its gun turn alone.
     */
    public Orders follow(Observation observation, Orders recorded) {
        observe(observation);
        world.aimAt(recorded.target());
        fireControl.launch(recorded.fire(), recorded.byTactic());
        return carryOut(new Orders(
                recorded.drive(),
                gunTurnFor(recorded),
                recorded.radarTurn(),
                recorded.fire(),
                recorded.nextPower(),
                recorded.byTactic(),
                targetIndex()));
    }

    private double gunTurnFor(Orders recorded) {
        return recorded.byTactic()
                ? recorded.gunTurn()
                : turnTo(fireControl.aim(world.predict(recorded.drive()), recorded.nextPower()));
    }

    private void observe(Observation observation) {
        timer.nextTurn();
        if (observation.round() != world.round()) {
            endRound();
            startRound();
        }
        world.update(observation);
        partSelector.update();
        EnemyModel target = world.targetModel();
        if (duel == null && target != null && !partSelector.isMelee()) {
            duel = new DuelMemory(target, plan, memorySource);
        } else if (duel != null && duel.isRestoring()) {
            duel.restoreNext(partsAgainst(duel.enemy()));
        }
        fireControl.advanceWaves();
        show(partSelector.singletonGuns());
        show(fireControl.observingGuns());
        show(partSelector.observers());
    }

    /** Ends the last round, as the first turn of the next does for every other. Call it before {@link #memory}. */
    public void endBattle() {
        endRound();
    }

    private void endRound() {
        if (inRound) {
            inRound = false;
            fireControl.endRound();
            RoundResult result = world.roundSoFar();
            partFactory.endRound(result);
            if (duel != null) {
                duel.endRound(result);
            }
        }
    }

    private void startRound() {
        inRound = true;
        search.startRound();
        if (duel != null && duel.decideToFallBack()) {
            // What the parts remembered may be just what misled them.
            tracer.logOf(Tracer.KERNEL)
                    .mark(
                            "{} does not behave as recorded; using the base loadout",
                            duel.enemy().name());
            partFactory.discardParts();
            fireControl.discardGuns();
            partSelector.fallBack(duel.enemy());
        }
    }

    private void show(List<GuardedPart<?>> observers) {
        for (int index = 0; index < observers.size(); index++) {
            observers.get(index).observe(world);
        }
    }

    private double turnTo(double aim) {
        return Angles.relative(aim - world.gunHeading());
    }

    private int targetIndex() {
        return world.living().indexOf(world.targetModel());
    }

    private Orders carryOut(Orders orders) {
        world.ordered(orders);
        search.fired(orders.fire());
        return orders;
    }

    private List<GuardedPart<?>> partsAgainst(EnemyModel enemy) {
        List<GuardedPart<?>> parts = new ArrayList<>(fireControl.gunArray(enemy).guns());
        parts.addAll(partSelector.observers());
        return parts;
    }

    /** What the parts have learned about the enemy of a duel. */
    public Optional<OpponentMemory> memory() {
        return duel == null ? Optional.empty() : duel.memory(partsAgainst(duel.enemy()));
    }

    /** What to tell the teammates of the latest turn; null for a robot that has none left. */
    public Event.@Nullable Report report(Orders orders) {
        return world.report(orders);
    }

    /** The parts that decided the latest turn. */
    public PartSetPlan partSet() {
        return partSelector.plan();
    }

    public World world() {
        return world;
    }

    public Telemetry telemetry() {
        return new Telemetry(timer.turns(), fireControl.rows(), partFactory.times(), faults(), partFactory.members());
    }

    /** The parts that have failed, oldest first. It costs nothing to ask every turn. */
    public List<Telemetry.Fault> faults() {
        return partFactory.faults();
    }

    public Tracer tracer() {
        return tracer;
    }

    public void paint(Canvas canvas) {
        paint(part -> canvas);
    }

    /** Paints each part on the canvas for its name, and the waves and the scoreboard on that of {@code kernel}. */
    public void paint(Function<String, Canvas> layers) {
        Painter.paint(layers, world, fireControl.engaged());
        partSelector.observers().forEach(part -> part.tell(Part::paint, layers.apply(part.name())));
    }
}
