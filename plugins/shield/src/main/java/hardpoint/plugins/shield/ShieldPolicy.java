package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.EventLog;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;

/**
 * Decides whether to shield. It can sit out the rest of a round, leave a whole round to the movement, or give up for
 * the battle.
 */
final class ShieldPolicy {
    /** In these rounds the energy lost to hits is overlooked, since moving would change a learning gun's aim. */
    private static final int EARLY_ROUNDS = 2;

    private static final double RAMMING_DISTANCE = 55;
    static final double POINT_BLANK = 70;

    private static final double CRAMPED_START = 62;
    /** After a cramped start the movement drives until this turn, which leaves time to stop before the first shot. */
    private static final int ROOM_TURNS = 20;

    private static final int IDLE_TURNS = 120;
    /** Waiting for a round's first shot costs nothing until the inactivity drain begins, after 450 turns. */
    private static final int FIRST_SHOT_TURNS = 400;

    private static final int PASSING_TURNS = 15;
    private static final double SAFE_LEAD = 0.25;
    /** Sits out after this many enemy shots in a row at whose power our energy would run out first. */
    private static final int MAX_LOSING_SHOTS = 4;

    private final EventLog log;
    private final ShieldScoreComparison scores;
    private final ShieldRecord record;
    private int roundsWatched;
    private boolean wasRammed;
    private boolean givenUp;

    private int lastShotTime;
    private int losingShots;
    private int pointBlankHits;
    private double lostToHits;
    private boolean roundIsShielded = true;
    private boolean sittingOut;
    private boolean makingRoom;
    private boolean hasMoved;
    private int closeTurns;

    ShieldPolicy(BulletShield.Settings settings, EventLog log) {
        this.log = log;
        scores = new ShieldScoreComparison(settings.rival());
        record = new ShieldRecord(settings);
    }

    boolean shouldShield() {
        return !givenUp && roundIsShielded && !sittingOut && !makingRoom;
    }

    /** Whether the shield gave up before it was proven. */
    boolean hasFailed() {
        return givenUp && !record.isProven();
    }

    /** Stops shielding for the battle, and marks the reason as {@link EventLog#mark} does. */
    void giveUp(String reason, Object... arguments) {
        if (!givenUp) {
            givenUp = true;
            log.mark("gave up shielding for the battle: " + reason, arguments);
        }
    }

    private void sitOut(String reason, Object... arguments) {
        sittingOut = true;
        log.mark("stopped shielding for this round: " + reason, arguments);
    }

    void startRound() {
        if (!givenUp && !roundIsShielded) {
            log.mark(
                    "left this round to the movement: the enemy is expected to score {} for each 100 of ours with the shield, and {} without",
                    Math.round(scores.concededWithShield()),
                    Math.round(scores.concededWithoutShield()));
        }
    }

    void markTakeover() {
        log.mark(
                "started shielding, with {} bullets shot down so far and {} more damage allowed",
                record.stopped,
                Math.round(record.damageLeft));
    }

    void endRound(RoundResult result) {
        // The first round is not counted: the cost of learning the enemy's aim is not paid again.
        if (roundsWatched++ > 0) {
            scores.add(result, roundIsShielded);
        }
        hasMoved |= sittingOut || !roundIsShielded;
        roundIsShielded = scores.favoursShield();
        makingRoom = false;
        closeTurns = 0;
        lastShotTime = 0;
        losingShots = 0;
        pointBlankHits = 0;
        lostToHits = 0;
        sittingOut = false;
    }

    /** Counts a bullet that was fired at the shield. */
    void count(Shot shot, boolean predicted) {
        if (shot.fate() == Fate.HIT) {
            double power = shot.wave().power();
            lostToHits += Physics.damage(power) + Physics.refund(power);
            pointBlankHits += shot.wave().distance() < POINT_BLANK ? 1 : 0;
        }
        record.count(shot, predicted);
        if (record.damageLeft < 0) {
            giveUp("{} hits have taken the damage {} past its limit", record.hits, (int) Math.ceil(-record.damageLeft));
        } else if (record.findsAimUnpredictable()) {
            giveUp(
                    "the enemy's aim could not be predicted; of {} bullets, {} hit and {} were shot down",
                    record.bullets,
                    record.hits,
                    record.stopped);
        }
    }

    void observe(World world) {
        if (world.others() > 1) {
            giveUp("it is a melee, with {} enemies", world.others());
        }
        makingRoom &= world.time() < ROOM_TURNS;
        if (shouldShield()) {
            world.target().filter(enemy -> enemy.last().energy() > 0).ifPresent(enemy -> observe(world, enemy));
        }
    }

    private void observe(World world, Enemy enemy) {
        Snapshot me = world.me();
        Snapshot other = enemy.last();
        if (!world.detected().isEmpty()) {
            lastShotTime = world.time();
            countLosingShots(world, enemy);
        }
        int patience = lastShotTime == 0 ? FIRST_SHOT_TURNS : IDLE_TURNS;
        boolean idle = world.time() - lastShotTime > patience;
        if (!record.isProven() && idle) {
            giveUp("the enemy has not fired for {} turns", patience);
        } else if (losingShots >= MAX_LOSING_SHOTS) {
            sitOut(
                    "the enemy fires power {}, so our {} energy would run out before its {}",
                    enemy.lastPower(),
                    Math.round(me.energy()),
                    Math.round(other.energy()));
        } else if (idle && me.energy() < other.energy() + SAFE_LEAD) {
            sitOut(
                    "the enemy has not fired for {} turns, and would win by waiting with {} energy to our {}",
                    patience,
                    Math.round(other.energy()),
                    Math.round(me.energy()));
        } else {
            watchDistance(me, other);
        }
    }

    private void watchDistance(Snapshot me, Snapshot enemy) {
        double distance = me.distanceTo(enemy);
        boolean rammed =
                !record.isProven() && distance < RAMMING_DISTANCE && me.distanceTo(enemy.ago(10)) > distance + 60;
        closeTurns = distance < 2 * Physics.HALF_DIAGONAL ? closeTurns + 1 : 0;
        // A pattern matcher that has once seen us move may never aim true again, so the first move is put off.
        boolean hitAtPointBlank = distance < POINT_BLANK && pointBlankHits > (hasMoved ? 0 : 1);
        if (me.time() < ROOM_TURNS / 2 && distance < CRAMPED_START) {
            makingRoom = true;
            log.mark("put off shielding: the round starts with the enemy {} pixels away", Math.round(distance));
        } else if (rammed && wasRammed) {
            giveUp("the enemy is ramming again, and is {} pixels away", Math.round(distance));
        } else if (rammed) {
            // Many robots that do not ram come this near a still one now and then.
            wasRammed = true;
            sitOut("the enemy is ramming, and is {} pixels away", Math.round(distance));
        } else if (hitAtPointBlank) {
            sitOut("hit at point-blank range, with the enemy {} pixels away", Math.round(distance));
        } else if (closeTurns > (hasMoved ? 0 : PASSING_TURNS) && me.time() > IDLE_TURNS) {
            sitOut("the enemy stays beside us, {} pixels away", Math.round(distance));
        }
    }

    private void countLosingShots(World world, Enemy enemy) {
        boolean earlyRound = world.round() < EARLY_ROUNDS;
        // Each shot of ours costs the least power, so an enemy that fires little more than that may outlast us.
        double needed = enemy.last().energy() * Math.min(1, Physics.MIN_POWER / enemy.lastPower())
                + Physics.MIN_POWER * world.incoming().size();
        losingShots = world.me().energy() + (earlyRound ? lostToHits : 0) < needed + SAFE_LEAD ? losingShots + 1 : 0;
    }
}
