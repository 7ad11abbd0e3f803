package hardpoint.kernel;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Part;
import hardpoint.api.Takeover;
import hardpoint.api.World;
import hardpoint.memory.Archive;
import hardpoint.memory.Memory;
import hardpoint.plan.Plan;
import hardpoint.plan.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tick loop: one observation in, one set of orders out. The same class runs in battle, replay and test. */
public final class Kernel {
    private final Plan plan;
    private final Archive archive;
    private final WorldModel world;
    private final Armoury armoury;
    private final Crew crew;
    private final Gunnery gunnery;
    private @Nullable Duel duel;

    public Kernel(Plan plan, Wiring wiring, Arena arena, long seed, ShotListener listener) {
        this(plan, wiring, arena, seed, listener, Archive.NONE);
    }

    public Kernel(Plan plan, Wiring wiring, Arena arena, long seed, ShotListener listener, Archive archive) {
        this.plan = plan;
        this.archive = archive;
        world = new WorldModel(arena);
        armoury = new Armoury(wiring, arena, seed);
        crew = new Crew(plan, world, armoury);
        gunnery = new Gunnery(world, crew, armoury, listener);
    }

    /** Plays one turn. */
    public Orders turn(Observation observation) {
        observe(observation);
        show(crew.watchers());
        Rig rig = crew.rig();
        rig.chooseTarget(world);
        Takeover takeover = rig.takeover(world);
        if (takeover != null) {
            double fire = gunnery.legal(takeover.fire());
            gunnery.launch(fire, true);
            return order(takeover.drive(), takeover.aim(), rig.radarTurn(world), fire, 0, true);
        }
        double fire = gunnery.readyPower();
        gunnery.launch(fire, false);
        Drive drive = rig.drive(world);
        Enemy target = world.targetModel();
        double power = target == null ? 0 : rig.power(world, target);
        return order(drive, gunnery.aim(world.predict(drive), power), rig.radarTurn(world), fire, power, false);
    }

    /** Relives a recorded turn. Only the guns decide anew, so the result differs from the record in its gun turn. */
    public Orders follow(Observation observation, Orders recorded) {
        observe(observation);
        return repeat(recorded);
    }

    /** The same with every part watching, so that all can learn from it. */
    public Orders study(Observation observation, Orders recorded) {
        observe(observation);
        show(crew.watchers());
        return repeat(recorded);
    }

    private Orders repeat(Orders recorded) {
        world.aimAt(recorded.target());
        gunnery.launch(recorded.fire(), recorded.byTactic());
        double aim = recorded.byTactic()
                ? world.gunHeading() + recorded.gunTurn()
                : gunnery.aim(world.predict(recorded.drive()), recorded.nextPower());
        return order(
                recorded.drive(),
                aim,
                recorded.radarTurn(),
                recorded.fire(),
                recorded.nextPower(),
                recorded.byTactic());
    }

    private void observe(Observation observation) {
        armoury.stopwatch.nextTurn();
        if (observation.round() != world.round()) {
            endRound();
        }
        world.update(observation);
        crew.update();
        EnemyModel target = world.targetModel();
        if (duel == null && target != null && !crew.isMelee()) {
            duel = new Duel(target, plan, archive);
        } else if (duel != null && duel.isRestoring()) {
            duel.restoreNext(partsAgainst(duel.enemy));
        }
        gunnery.advanceWaves();
        show(crew.watchingGuns());
    }

    private void endRound() {
        gunnery.endRound();
        if (duel != null && duel.endRound(world.others() == 0)) {
            // What the parts remembered may be just what misled them.
            armoury.discardParts();
            gunnery.discardGuns();
            crew.fallBack(duel.enemy);
        }
    }

    private void show(List<Mount<?>> observers) {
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
        return orders;
    }

    private List<Mount<?>> partsAgainst(EnemyModel enemy) {
        List<Mount<?>> parts = new ArrayList<>(gunnery.battery(enemy).guns());
        parts.addAll(crew.watchers());
        return parts;
    }

    /** What the parts have learned about the enemy of a duel. */
    public Optional<Memory> memory() {
        return duel == null ? Optional.empty() : duel.memory(partsAgainst(duel.enemy));
    }

    public World world() {
        return world;
    }

    public Telemetry telemetry() {
        return new Telemetry(armoury.stopwatch.turns(), gunnery.rows(), armoury.times());
    }

    public void paint(Canvas canvas) {
        Painter.paint(canvas, world, gunnery.engaged());
        crew.watchers().forEach(part -> part.tell(Part::paint, canvas));
    }
}
