package hardpoint.lab.replay;

import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.PartPlan;
import hardpoint.plan.PartSetPlan;
import hardpoint.robot.TurnCodec;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for a gun in a replay, and passes on each call that the kernel makes. */
final class GunCallCollector implements Gun, Replayer.Watcher {
    /**
     * @param onlyEnemy empty unless the robot met exactly one other
     * @param sameBetweenAims whether the gun turned as recorded on the turns on which no gun was asked
     */
    record Result(Optional<String> onlyEnemy, boolean sameBetweenAims) {}

    private final GunCalls receiver;
    private final Set<Enemy> enemies = new LinkedHashSet<>();
    private final Map<Integer, Integer> aimsByFireTime = new HashMap<>();
    private @Nullable World world;
    private @Nullable Wave asked;
    private int round = -1;
    private int time;
    private int aims;
    private int scoredAim = GunCalls.UNSCORED;
    private boolean melee;
    private boolean sameBetweenAims = true;

    private GunCallCollector(GunCalls receiver) {
        this.receiver = receiver;
    }

    static Result collect(Recording recording, GunCalls receiver) {
        GunCallCollector collector = new GunCallCollector(receiver);
        PartSetPlan parts = PartSetPlan.ofGuns(List.of(new PartPlan("gun", "gun", true, List.of())), 0);
        Replayer.ofParts(parts, (id, arguments) -> collector, Optional.empty()).replay(recording, collector);
        boolean duel = !collector.melee && collector.enemies.size() == 1;
        return new Result(
                collector.enemies.stream()
                        .filter(enemy -> duel)
                        .map(Enemy::name)
                        .findFirst(),
                collector.sameBetweenAims);
    }

    @Override
    public void begin(World seen) {
        world = seen;
    }

    @Override
    public double aim(Wave wave) {
        // It is the turn's last call, and goes out with the recorded orders.
        asked = wave;
        return wave.bearing();
    }

    @Override
    public void fired() {
        onThisTurn().fired();
    }

    @Override
    public void scored(World seen, Visit visit, List<String> guns, double[] angles) {
        scoredAim = Objects.requireNonNull(aimsByFireTime.get(visit.wave().fireTime()));
    }

    @Override
    public void learn(Visit visit) {
        onThisTurn().passed(visit, scoredAim);
        scoredAim = GunCalls.UNSCORED;
    }

    @Override
    public void turn(World seen, TurnCodec.Turn recorded, Orders replayed) {
        enemies.addAll(seen.enemies());
        melee |= seen.others() > 1;
        Wave wave = asked;
        if (wave == null) {
            sameBetweenAims &= GunScores.isSameTurn(recorded.orders().gunTurn(), replayed.gunTurn());
        } else {
            onThisTurn().aim(wave, seen.gunHeading(), recorded.orders().gunTurn());
            aimsByFireTime.put(wave.fireTime(), aims++);
            asked = null;
        }
    }

    private GunCalls onThisTurn() {
        World now = Objects.requireNonNull(world);
        if (now.round() != round || now.time() != time) {
            aims = now.round() == round ? aims : 0;
            round = now.round();
            time = now.time();
            receiver.turn(round, time);
        }
        return receiver;
    }
}
