package hardpoint.kernel.world;

import hardpoint.api.Arena;
import hardpoint.api.Physics;
import hardpoint.api.Snapshot;
import hardpoint.api.Wave;
import hardpoint.kernel.turn.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which enemies there are, what each scan and event says of them, and which one is the target. */
final class EnemyTracker {
    private final Arena arena;
    private final Map<String, EnemyModel> known = new HashMap<>();
    private final List<EnemyModel> living = new ArrayList<>();
    private @Nullable EnemyModel target;
    private int time;

    EnemyTracker(Arena arena) {
        this.arena = arena;
    }

    void startRound() {
        living.clear();
        target = null;
    }

    void account(Event event) {
        if (event instanceof Event.BulletHit hit) {
            explain(hit.victim(), -Physics.damage(hit.bullet().power()));
        } else if (event instanceof Event.HitByBullet hit) {
            explain(hit.shooter(), Physics.refund(hit.bullet().power()));
        } else if (event instanceof Event.HitRobot ram) {
            explain(ram.other(), -Physics.RAM_DAMAGE);
        } else if (event instanceof Event.Death death) {
            living.remove(known.get(death.name()));
        }
    }

    private void explain(String name, double change) {
        EnemyModel enemy = known.get(name);
        if (enemy != null) {
            enemy.detector().explain(change);
        }
    }

    /** Takes what a teammate saw on an earlier turn, at which we were here. */
    void relay(Event event, Snapshot then, BulletTracker bullets) {
        if (event instanceof Event.Scan scan) {
            time = then.time();
            scan(scan, then, bullets);
        } else if (event instanceof Event.BulletHit hit && isUnread(hit.victim(), then)) {
            account(hit);
        } else if (event instanceof Event.HitByBullet hit) {
            bullets.stop(hit.shooter(), hit.bullet(), then.time());
            if (isUnread(hit.shooter(), then)) {
                account(hit);
            }
        }
    }

    /** Whether no scan has shown its energy since then. If one has, it is too late to explain the change. */
    private boolean isUnread(String name, Snapshot then) {
        EnemyModel enemy = known.get(name);
        return enemy != null && enemy.last().time() < then.time();
    }

    /** Takes this turn's scans, and hands the shots that they reveal to the bullet tracker. */
    void scan(List<Event> events, Snapshot me, BulletTracker bullets) {
        time = me.time();
        for (int index = 0; index < events.size(); index++) {
            if (events.get(index) instanceof Event.Scan scan && isOnlyScanOfItsRobot(index, scan.name(), events)) {
                scan(scan, me, bullets);
            }
        }
    }

    /** The engine dates an event as it delivers it, so of two scans nothing tells which is from an earlier turn. */
    private static boolean isOnlyScanOfItsRobot(int place, String name, List<Event> events) {
        for (int index = 0; index < events.size(); index++) {
            if (index != place
                    && events.get(index) instanceof Event.Scan other
                    && other.name().equals(name)) {
                return false;
            }
        }
        return true;
    }

    private void scan(Event.Scan scan, Snapshot me, BulletTracker bullets) {
        EnemyModel enemy = known.get(scan.name());
        if (enemy == null) {
            enemy = new EnemyModel(arena, scan, time);
            known.put(scan.name(), enemy);
        }
        if (!living.contains(enemy)) {
            living.add(enemy);
            enemy.appear(scan, time);
            return;
        }
        Wave wave = enemy.update(scan, me);
        if (wave != null) {
            bullets.detect(new TrackedShot(wave, enemy, false, Double.NaN));
        }
    }

    /** Keeps the target while it lives. Until a part chooses, one that is gone gives way to the nearest. */
    void keepTarget(Snapshot me, int others) {
        for (int index = living.size() - 1; index >= 0; index--) {
            // A skipped turn can hide a death, which then shows only in the count of others.
            if (living.get(index).isLost(time) && living.size() > others) {
                living.remove(index);
            }
        }
        if (others == 0) {
            target = null;
        } else if (target == null
                || !living.contains(target)
                || (target.isLost(time) && !targets().contains(target))) {
            target = targets().stream()
                    .min(Comparator.comparingDouble(enemy -> me.distanceTo(enemy.last())))
                    .orElse(null);
        }
    }

    /** The enemies that are worth a shot: no sentry, and on a big field no lost one while another is in sight. */
    List<EnemyModel> targets() {
        List<EnemyModel> all = living.stream().filter(enemy -> !enemy.sentry()).toList();
        List<EnemyModel> inSight = arena.isWiderThanRadar()
                ? all.stream().filter(enemy -> !enemy.isLost(time)).toList()
                : all;
        return inSight.isEmpty() ? all : inSight;
    }

    void aimAt(int index) {
        if (target != null
                && index >= 0
                && index < living.size()
                && !living.get(index).sentry()) {
            target = living.get(index);
        }
    }

    List<EnemyModel> living() {
        return living;
    }

    @Nullable
    EnemyModel target() {
        return target;
    }
}
