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
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.kernel.turn.Telemetry;
import hardpoint.kernel.variant.DuelMemory;
import hardpoint.kernel.world.EnemyModel;
import hardpoint.kernel.world.WorldModel;
import hardpoint.memory.MemorySource;
import hardpoint.memory.OpponentMemory;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The tick loop: one observation in, one set of orders out. The same class runs in battle, replay and test. */
public final class Kernel {
    private final Plan plan;
    private final MemorySource memorySource;
    private final WorldModel world;
    private final PartTimer timer = new PartTimer();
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
        partFactory = new PartFactory(wiring, world, seed, timer);
        partSelector = new PartSelector(plan, world, partFactory);
        fireControl = new FireControl(world, partSelector, partFactory, listener);
        search = new EnemySearch(world);
    }

    /** Plays one turn. */
    public Orders turn(Observation observation) {
        observe(observation);
        show(partSelector.observers());
        ActiveParts partSet = partSelector.partSet();
        partSet.chooseTarget(world);
        Takeover searching = search.act(partSet);
        Takeover takeover = searching == null ? partSet.takeover(world) : searching;
        if (takeover != null) {
            double fire = fireControl.legal(takeover.fire());
            fireControl.launch(fire, true);
            double radarTurn = searching != null && search.isBlind() ? Physics.RADAR_TURN : partSet.radarTurn(world);
            return order(takeover.drive(), takeover.aim(), radarTurn, fire, 0, true);
        }
        double fire = fireControl.readyPower();
        fireControl.launch(fire, false);
        Drive drive = partSet.drive(world);
        Enemy target = world.targetModel();
        double power = target == null ? 0 : partSet.power(world, target);
        return order(drive, fireControl.aim(world.predict(drive), power), partSet.radarTurn(world), fire, power, false);
    }

    /** Replays a recorded turn. Only the guns decide anew, so the result differs from the record in its gun turn. */
    public Orders follow(Observation observation, Orders recorded) {
        observe(observation);
        return repeat(recorded);
    }

    /** The same with every part observing, so that all can learn from it. */
    public Orders study(Observation observation, Orders recorded) {
        observe(observation);
        show(partSelector.observers());
        return repeat(recorded);
    }

    private Orders repeat(Orders recorded) {
        world.aimAt(recorded.target());
        fireControl.launch(recorded.fire(), recorded.byTactic());
        double aim = recorded.byTactic()
                ? world.gunHeading() + recorded.gunTurn()
                : fireControl.aim(world.predict(recorded.drive()), recorded.nextPower());
        return order(
                recorded.drive(),
                aim,
                recorded.radarTurn(),
                recorded.fire(),
                recorded.nextPower(),
                recorded.byTactic());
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

    private Orders order(Drive drive, double aim, double radarTurn, double fire, double nextPower, boolean byTactic) {
        Orders orders = new Orders(
                drive,
                Angles.relative(aim - world.gunHeading()),
                radarTurn,
                fire,
                nextPower,
                byTactic,
                world.living().indexOf(world.targetModel()));
        world.ordered(orders);
        search.fired(fire);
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

    public World world() {
        return world;
    }

    public Telemetry telemetry() {
        return new Telemetry(timer.turns(), fireControl.rows(), partFactory.times(), faults());
    }

    /** Why each benched part failed, oldest first. It costs nothing to ask every turn. */
    public List<Telemetry.Fault> faults() {
        return partFactory.faults();
    }

    public void paint(Canvas canvas) {
        Painter.paint(canvas, world, fireControl.engaged());
        partSelector.observers().forEach(part -> part.tell(Part::paint, canvas));
    }
}
