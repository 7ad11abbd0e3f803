package hardpoint.robot;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.kernel.Kernel;
import hardpoint.kernel.gun.VirtualBulletListener;
import hardpoint.kernel.turn.Event;
import hardpoint.kernel.turn.Observation;
import hardpoint.kernel.turn.Orders;
import hardpoint.memory.KeptMemoryStore;
import hardpoint.memory.MemorySource;
import hardpoint.plan.PartSetPlan;
import hardpoint.plan.Plan;
import hardpoint.plan.PlanReader;
import hardpoint.plan.Wiring;
import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.DeathEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.TeamRobot;
import robocode.util.Utils;

/** The adapter between the engine and the kernel. The assembly generates each robot as a subclass. */
public abstract class HardpointRobot extends TeamRobot {
    private static final Logger LOG = LoggerFactory.getLogger("hardpoint");

    /**
     * What {@code Utils.getRandom()} calls itself in a battle that must repeat exactly and has time to spare. The lab
     * gives the engine such a generator, and the clock that parts read then stands still.
     */
    public static final String REPEATABLE_RANDOM = "hardpoint.repeatable";

    private record Battle(
            Kernel kernel,
            long seed,
            TurnTimes times,
            Optional<KeptMemoryStore> keptMemories,
            @Nullable GuestPart guest) {}

    /** The engine makes a new robot for each round; only a static field outlives it. */
    private static @Nullable Battle battle;

    private final List<Event> events = new ArrayList<>();
    private final LabReporter reporter = new LabReporter(this);
    /** Null for a robot that fights alone. */
    private @Nullable TeamMessages messages;

    private boolean stopped;
    private boolean battleEnded;
    private boolean finished;

    protected abstract Wiring wiring();

    /** The loadout, as {@link PlanWriter} packs it. */
    protected abstract String packedPlan();

    /** Sees each turn once it is decided. */
    protected void decided(long seed, Observation observation, Orders orders) {}

    /** Whether the kernel writes down its decisions for the lab. */
    protected boolean traces() {
        return false;
    }

    /** False during the warm-up, whose log would only confuse. */
    static boolean battleHasBegun() {
        return battle != null;
    }

    @Override
    public final void run() {
        if (battle == null) {
            begin(this, null);
        }
        String[] teammates = getTeammates();
        if (teammates != null && teammates.length > 0) {
            messages = new TeamMessages();
            events.add(new Event.Teammates(getName(), List.of(teammates)));
        }
        setAdjustGunForRobotTurn(true);
        setAdjustRadarForGunTurn(true);
        setAdjustRadarForRobotTurn(true);
        try {
            while (true) {
                playTurn(observe(), OptionalDouble.empty());
                execute();
            }
        } finally {
            // The engine ends a round by throwing an error out of execute.
            endRun(false);
        }
    }

    /** Empty in the first round. */
    static Optional<GuestPeer> earlierGuestPeer() {
        return Optional.ofNullable(battle).map(Battle::guest).map(guest -> guest.peer);
    }

    /** Plays a turn for a {@link HostRobot}, which takes the place of {@link #run}. */
    final @Nullable Orders playTurn(Observation observation, GuestPeer guest, OptionalDouble fired) {
        if (battle == null) {
            begin(this, new GuestPart(guest));
        }

        return playTurn(observation, fired);
    }

    /** Null once the battle has ended. */
    private @Nullable Orders playTurn(Observation observation, OptionalDouble fired) {
        if (finished) {
            return null;
        }
        Battle current = Objects.requireNonNull(battle);
        long start = System.nanoTime();
        Orders orders = current.kernel.turn(observation, fired);
        if (orders.fire() > 0 && fired.isEmpty()) {
            setFire(orders.fire());
        }
        obey(orders);
        tellTeam(current.kernel.report(orders));
        current.times.add(System.nanoTime() - start);
        decided(current.seed, observation, orders);
        if (battleEnded) {
            finish(current);
        }
        reporter.reportTurn(current.kernel);
        return orders;
    }

    private void tellTeam(Event.@Nullable Report report) {
        try {
            if (report != null && messages != null) {
                broadcastMessage(messages.pack(report));
            }
        } catch (IOException refused) {
            LOG.warn("the engine refused this turn's report to the team", refused);
        }
    }

    final PartSetPlan partSet() {
        return Objects.requireNonNull(battle).kernel.partSet();
    }

    /** @param forGood whether the battle is over for this robot */
    final void endRun(boolean forGood) {
        stopped = true;
        if (forGood && battle != null && !finished) {
            finish(battle);
            reporter.reportTurn(battle.kernel);
        }
    }

    private void reportRound() {
        if (battle != null) {
            reporter.reportRound(battle.kernel.telemetry(), battle.times);
        }
    }

    private void finish(Battle current) {
        finished = true;
        Kernel kernel = current.kernel;
        kernel.endBattle();
        LOG.info("virtual guns{}", kernel.telemetry().table());
        current.keptMemories.ifPresent(keptMemories ->
                kernel.memory().ifPresent(memory -> keptMemories.keep(memory, new RobocodeDataDirectory(this))));
    }

    public final Plan plan() {
        return PlanReader.read(packedPlan());
    }

    /** Begins a battle in another game than Robocode, whose own adapter plays the turns. The kernel's code is warm. */
    public final Kernel startWithoutEngine(Arena arena) {
        return startWithoutEngine(this, arena);
    }

    private static Kernel startWithoutEngine(HardpointRobot robot, Arena arena) {
        battle = null;
        Plan plan = robot.plan();
        WarmUp.run(plan, robot.wiring(), arena, true, false, () -> 0);
        long seed = ThreadLocalRandom.current().nextLong();
        Kernel kernel = new Kernel(
                plan, robot.wiring(), arena, seed, VirtualBulletListener.NONE, MemorySource.NONE, System::nanoTime);
        battle = new Battle(kernel, seed, new TurnTimes(), Optional.empty(), null);
        return kernel;
    }

    private static void begin(HardpointRobot robot, @Nullable GuestPart guest) {
        Plan plan = robot.plan();
        Arena arena = new Arena(
                robot.getBattleFieldWidth(),
                robot.getBattleFieldHeight(),
                robot.getGunCoolingRate(),
                robot.getNumRounds());
        LongSupplier clock = REPEATABLE_RANDOM.equals(String.valueOf(Utils.getRandom())) ? () -> 0 : System::nanoTime;
        WarmUp.run(plan, robot.wiring(), arena, robot.getOthers() > 1, robot.getTeammates() != null, clock);
        // A guest must find the engine's random numbers as it would alone. Its start is as random as they are.
        long seed = guest == null ? Utils.getRandom().nextLong() : Double.doubleToLongBits(robot.getHeadingRadians());
        Optional<KeptMemoryStore> keptMemories =
                plan.keepsMemory() ? Optional.of(new KeptMemoryStore()) : Optional.empty();
        Kernel kernel = new Kernel(
                plan,
                guest == null ? robot.wiring() : guest.inPlaceIn(robot.wiring()),
                arena,
                seed,
                VirtualBulletListener.NONE,
                enemy -> keptMemories.flatMap(kept -> kept.about(enemy)),
                clock);
        if (robot.traces()) {
            kernel.tracer().switchOn();
        }
        battle = new Battle(kernel, seed, new TurnTimes(), keptMemories, guest);
        keptMemories.ifPresent(kept -> kept.load(new RobocodeDataDirectory(robot)));
        Color[] colours = new Color[5];
        for (int index = 0; index < plan.colours().size(); index++) {
            int rgb = plan.colours().get(index);
            colours[index] = rgb < 0 ? null : new Color(rgb);
        }
        // Without any, a guest keeps its own.
        if (Arrays.stream(colours).anyMatch(Objects::nonNull)) {
            robot.setColors(colours[0], colours[1], colours[2], colours[3], colours[4]);
        }
    }

    final Observation observe() {
        Observation observation = new Observation(
                getRoundNum(),
                (int) getTime(),
                new Body(getX(), getY(), getHeadingRadians(), getVelocity()),
                getEnergy(),
                getGunHeadingRadians(),
                getGunHeat(),
                getRadarHeadingRadians(),
                getOthers(),
                List.copyOf(events));
        events.clear();
        return observation;
    }

    private void obey(Orders orders) {

        setTurnRightRadians(orders.drive().turn());
        setMaxVelocity(orders.drive().maxSpeed());
        setAhead(orders.drive().distance());
        setTurnGunRightRadians(orders.gunTurn());
        setTurnRadarRightRadians(orders.radarTurn());
    }

    @Override
    public final void onScannedRobot(ScannedRobotEvent event) {
        Point place =
                new Point(getX(), getY()).project(getHeadingRadians() + event.getBearingRadians(), event.getDistance());
        Body body = new Body(place.x(), place.y(), event.getHeadingRadians(), event.getVelocity());
        events.add(new Event.Scan(event.getName(), body, event.getEnergy(), event.isSentryRobot()));
    }

    @Override
    public final void onBulletHit(BulletHitEvent event) {
        events.add(new Event.BulletHit(event.getName(), copy(event.getBullet())));
    }

    @Override
    public final void onHitByBullet(HitByBulletEvent event) {
        events.add(new Event.HitByBullet(event.getName(), copy(event.getBullet())));
    }

    @Override
    public final void onBulletHitBullet(BulletHitBulletEvent event) {
        Bullet theirs = event.getHitBullet();
        events.add(new Event.BulletHitBullet(copy(event.getBullet()), theirs.getName(), copy(theirs)));
    }

    @Override
    public final void onHitRobot(HitRobotEvent event) {
        events.add(new Event.HitRobot(event.getName(), event.isMyFault()));
    }

    @Override
    public final void onHitWall(HitWallEvent event) {
        events.add(new Event.WallHit());
    }

    @Override
    public final void onRobotDeath(RobotDeathEvent event) {
        events.add(new Event.Death(event.getName()));
    }

    @Override
    public final void onMessageReceived(MessageEvent event) {
        if (messages != null) {
            messages.unpack(event.getSender(), event.getMessage()).ifPresent(events::add);
        }
    }

    @Override
    public final void onRoundEnded(RoundEndedEvent event) {
        reportRound();
    }

    /** A robot that dies early in a melee is not told of the round's end. */
    @Override
    public final void onDeath(DeathEvent event) {
        reportRound();
    }

    /** It comes before the deciding turn's other events, so a robot that is still running plays that turn first. */
    @Override
    public final void onBattleEnded(BattleEndedEvent event) {
        battleEnded = true;
        if (stopped) {
            endRun(true);
        }
    }

    @Override
    public final void onPaint(Graphics2D graphics) {
        if (battle != null) {
            battle.kernel.paint(new GraphicsCanvas(graphics));
        }
    }

    private static Event.Bullet copy(Bullet bullet) {
        return new Event.Bullet(bullet.getX(), bullet.getY(), bullet.getHeadingRadians(), bullet.getPower());
    }
}
