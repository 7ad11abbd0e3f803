package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.World;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether to shield, and in which stance: by the {@link ScoreForecast}, as each round starts and after each hit.
 * Once the movement drives, it has the rest of the round.
 */
final class ShieldPolicy {
    static final double POINT_BLANK = 70;

    private static final double CRAMPED_START = 62;
    /** After a cramped start the movement drives until this turn, which leaves time to stop before the first shot. */
    private static final int ROOM_TURNS = 20;

    private static final double MAX_EARNED_DAMAGE = 50;

    final ScoreForecast forecast;
    private final BulletShield.Settings settings;
    private final EventLog log;
    private final ShieldHazards hazards = new ShieldHazards();
    /** The stance in which each bullet in the air was fired at us. Those fired at the movement have none. */
    private final Map<Shot, Stance> stances = new HashMap<>();

    private Stance stance = Stance.CREEPING;
    private double damageLeft;
    private int hits;
    private boolean givenUp;
    private boolean roundIsLeft;
    private boolean prefersMoving;
    private boolean makingRoom;
    private boolean undecided;

    ShieldPolicy(BulletShield.Settings settings, EventLog log) {
        this.settings = settings;
        this.log = log;
        forecast = new ScoreForecast(settings);
        damageLeft = settings.stake();
    }

    boolean shouldShield() {
        return !givenUp && !roundIsLeft && !makingRoom;
    }

    Stance stance() {
        return stance;
    }

    boolean prefersMoving() {
        return givenUp || prefersMoving;
    }

    /** Stops shielding for the battle, and marks the reason as {@link EventLog#mark} does. */
    void giveUp(String reason, Object... arguments) {
        if (!givenUp) {
            givenUp = true;
            log.mark("gave up shielding for the battle: " + reason, arguments);
        }
    }

    void startRound() {
        stances.clear();
        hazards.startRound();
        roundIsLeft = false;
        makingRoom = false;
        undecided = true;
    }

    void endRound(RoundResult result) {
        forecast.endRound(result, choice());
    }

    void observe(World world) {
        if (world.others() > 1) {
            giveUp("it is a melee, with {} enemies", world.others());
        }
        if (givenUp || world.others() == 0) {
            return;
        }
        if (!prefersMoving) {
            world.detected().forEach(shot -> stances.put(shot, stance));
        }
        for (Shot shot : world.ended()) {
            Stance found = shot.ours() ? choice() : stances.remove(shot);
            forecast.count(shot, found);
            if (found != null && !shot.ours() && !roundIsLeft) {
                count(shot);
            }
        }
        makingRoom &= world.time() < ROOM_TURNS;
        if (shouldShield() && undecided) {
            decide(world);
        }
        if (shouldShield()) {
            world.target().filter(enemy -> enemy.last().energy() > 0).ifPresent(enemy -> watch(world, enemy));
        }
    }

    /** Null for the movement. What follows a hazard counts against the stance that led to it. */
    private @Nullable Stance choice() {
        return prefersMoving ? null : stance;
    }

    private void count(Shot shot) {
        double power = shot.wave().power();
        if (shot.fate() == Fate.HIT) {
            undecided = true;
            hazards.hitBy(shot);
            damageLeft -= hits++ == 0 ? 0 : Physics.damage(power);
        } else {
            damageLeft =
                    Math.min(settings.stake() + MAX_EARNED_DAMAGE, damageLeft + settings.allowance() * power / 100);
        }
        if (damageLeft < 0) {
            giveUp("{} hits have taken the damage {} past its limit", hits, (int) Math.ceil(-damageLeft));
        }
    }

    private void decide(World world) {
        undecided = false;
        Stance best = forecast.bestStance(world);
        double shielded = forecast.conceded(best, world);
        double moving = forecast.conceded(null, world);
        prefersMoving = moving < shielded;
        if (prefersMoving) {
            roundIsLeft = true;
            log.mark(
                    "left this round to the movement: the enemy may end with {} points for each 100 of ours with the shield, and {} without",
                    shielded,
                    moving);
        } else if (best != stance) {
            stance = best;
            log.mark("changed its stance to {}", best.name().toLowerCase(Locale.ROOT));
        }
    }

    private void watch(World world, Enemy enemy) {
        double distance = world.me().distanceTo(enemy.last());
        if (world.time() < ROOM_TURNS / 2 && distance < CRAMPED_START) {
            makingRoom = true;
            log.mark("put off shielding: the round starts with the enemy {} pixels away", Math.round(distance));
            return;
        }
        if (!forecast.enemyIsSimple && hazards.isSlowToFire(world, enemy)) {
            forecast.enemyIsSimple = true;
            undecided = true;
        }
        hazards.find(world, enemy).ifPresent(hazard -> {
            roundIsLeft = true;
            forecast.shieldFailed(hazard.damage());
            log.mark("stopped shielding for this round: {}", hazard.reason());
        });
    }
}
