package hardpoint.kernel;

import hardpoint.api.Angles;
import hardpoint.api.Arena;
import hardpoint.api.Canvas;
import hardpoint.api.Drive;
import hardpoint.api.Enemy;
import hardpoint.api.Observer;
import hardpoint.api.Part;
import hardpoint.api.Takeover;
import hardpoint.api.World;
import hardpoint.plan.Plan;
import hardpoint.plan.RigPlan;
import hardpoint.plan.Wiring;
import java.util.List;

/** The tick loop: one observation in, one set of orders out. The same class runs in battle, replay and test. */
public final class Kernel {
    private final Plan plan;
    private final WorldModel world;
    private final Armoury armoury;
    private final Gunnery gunnery;
    private RigPlan duelPlan;

    public Kernel(Plan plan, Wiring wiring, Arena arena, long seed, ShotListener listener) {
        this.plan = plan;
        world = new WorldModel(arena);
        armoury = new Armoury(wiring, arena, seed);
        gunnery = new Gunnery(world, plan, armoury, listener);
        duelPlan = plan.base();
    }

    /** Plays one turn. */
    public Orders turn(Observation observation) {
        observe(observation);
        Rig rig = rig();
        List<Mount<? extends Observer>> observers = armoury.observers();
        for (int index = 0; index < observers.size(); index++) {
            observers.get(index).tell(Observer::observe, world);
        }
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
            gunnery.endRound();
        }
        world.update(observation);
        gunnery.advanceWaves();
    }

    private Rig rig() {
        EnemyModel target = world.targetModel();
        if (target != null) {
            duelPlan = target.duelPlan(plan);
        }
        // The duel parts are mounted in a melee too, so that they observe it.
        Rig duel = armoury.rig(duelPlan);
        return world.others() > 1 && plan.melee().isPresent()
                ? armoury.rig(plan.melee().get())
                : duel;
    }

    private Orders order(Drive drive, double aim, double radarTurn, double fire, double nextPower, boolean byTactic) {
        Orders orders =
                new Orders(drive, Angles.relative(aim - world.gunHeading()), radarTurn, fire, nextPower, byTactic);
        world.ordered(orders);
        return orders;
    }

    public World world() {
        return world;
    }

    public Telemetry telemetry() {
        return new Telemetry(armoury.stopwatch.turns(), gunnery.rows(), armoury.times());
    }

    public void paint(Canvas canvas) {
        Painter.paint(canvas, world, gunnery.engaged());
        armoury.observers().forEach(observer -> observer.tell(Part::paint, canvas));
    }
}
