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
    /** The shield is proven once it has shot down this many bullets. Until then it gives up more readily. */
    private static final int PROOF_BULLETS = 12;
    /** The first bullets are in the air before any has shown how the enemy aims. */
    private static final int EARLY_BULLETS = 2;

    private static final double MAX_EARNED_DAMAGE = 50;
    /** In these rounds the energy lost to hits is overlooked, since moving would change a learning gun's aim. */
    private static final int EARLY_ROUNDS = 2;

    private static final double RAMMING_DISTANCE = 70;
    static final double POINT_BLANK = 120;

    private static final int IDLE_TURNS = 120;
    /** Waiting for a round's first shot costs nothing until the inactivity drain begins, after 450 turns. */
    private static final int FIRST_SHOT_TURNS = 400;

    private static final int PASSING_TURNS = 15;
    private static final double SAFE_LEAD = 0.25;
    /** Sits out after this many enemy shots in a row at whose power our energy would run out first. */
    private static final int MAX_LOSING_SHOTS = 4;

    private final BulletShield.Settings settings;
    private final EventLog log;
    private final ShieldScoreComparison scores;
    private double damageLeft;
    private int bullets;
    private int stopped;
    private int hits;
    private int roundsWatched;
    private double surprises;
    private boolean givenUp;

    private int lastShotTime;
    private int losingShots;
    private int pointBlankHits;
    private double lostToHits;
    private boolean roundIsShielded = true;
    private boolean sittingOut;

    private boolean hasMoved;
    private int closeTurns;

    ShieldPolicy(BulletShield.Settings settings, EventLog log) {
        this.log = log;
        this.settings = settings;
        scores = new ShieldScoreComparison(settings.rival());
        damageLeft = settings.stake();
    }

    boolean shouldShield() {
        return !givenUp && roundIsShielded && !sittingOut;
    }

    boolean isProven() {
        return stopped >= PROOF_BULLETS;
    }

    /** Whether the shield gave up before it was proven. */
    boolean hasFailed() {
        return givenUp && !isProven();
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
                stopped,
                Math.round(damageLeft));
    }

    /** Scores the round, and decides whether to shield in the next. */
    void endRound(RoundResult result) {
        // The first round is not counted: the cost of learning the enemy's aim is not paid again.
        if (roundsWatched++ > 0) {
            scores.add(result, roundIsShielded);
        }
        hasMoved |= sittingOut || !roundIsShielded;
        roundIsShielded = scores.favoursShield();
        closeTurns = 0;
        lastShotTime = 0;
        losingShots = 0;
        pointBlankHits = 0;
        lostToHits = 0;
        sittingOut = false;
    }

    /** Counts a bullet that was fired at the shield. An unpredicted one is a bad sign even if it was shot down. */
    void count(Shot shot, boolean predicted) {
        double power = shot.wave().power();
        bullets++;
        if (shot.fate() == Fate.HIT) {
            lostToHits += Physics.damage(power) + Physics.refund(power);
            pointBlankHits += shot.wave().distance() < POINT_BLANK ? 1 : 0;
            boolean excused = hits++ == 0 || (predicted && bullets <= EARLY_BULLETS + 1);
            damageLeft -= excused ? 0 : Physics.damage(power);
        } else {
            damageLeft =
                    Math.min(settings.stake() + MAX_EARNED_DAMAGE, damageLeft + settings.allowance() * power / 100);
            stopped += shot.fate() == Fate.SHOT_DOWN ? 1 : 0;
        }
        boolean surprise = !predicted && shot.fate() != Fate.MISSED;
        surprises = surprise ? surprises + (shot.fate() == Fate.HIT ? 1 : 0.5) : Math.max(0, surprises - 0.25);
        if (damageLeft < 0) {
            giveUp("{} hits have taken the damage {} past its limit", hits, (int) Math.ceil(-damageLeft));
        } else if (!isProven() && surprises >= settings.surprises()) {
            giveUp(
                    "the enemy's aim could not be predicted; of {} bullets, {} hit and {} were shot down",
                    bullets,
                    hits,
                    stopped);
        }
    }

    void observe(World world) {
        if (world.others() > 1) {
            giveUp("it is a melee, with {} enemies", world.others());
        }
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
        double distance = me.distanceTo(other);
        int patience = lastShotTime == 0 ? FIRST_SHOT_TURNS : IDLE_TURNS;
        boolean idle = world.time() - lastShotTime > patience;
        boolean rammed = distance < RAMMING_DISTANCE && me.distanceTo(other.ago(10)) > distance + 60;
        // A pattern matcher that has once seen us move may never aim true again, so the first move is put off.
        boolean hitAtPointBlank = distance < POINT_BLANK && pointBlankHits > (hasMoved ? 0 : 1);
        closeTurns = distance < 2 * Physics.HALF_DIAGONAL ? closeTurns + 1 : 0;
        boolean touching = closeTurns > (hasMoved ? 0 : PASSING_TURNS) && world.time() > IDLE_TURNS;
        if (!isProven() && idle) {
            giveUp("the enemy has not fired for {} turns", patience);
        } else if (!isProven() && rammed) {
            giveUp("the enemy is ramming, and is {} pixels away", Math.round(distance));
        } else if (losingShots >= MAX_LOSING_SHOTS) {
            sitOut(
                    "the enemy fires power {}, so our {} energy would run out before its {}",
                    enemy.lastPower(),
                    Math.round(me.energy()),
                    Math.round(other.energy()));
        } else if (hitAtPointBlank) {
            sitOut("hit at point-blank range, with the enemy {} pixels away", Math.round(distance));
        } else if (touching) {
            sitOut("the enemy stays beside us, {} pixels away", Math.round(distance));
        } else if (idle && me.energy() < other.energy() + SAFE_LEAD) {
            sitOut(
                    "the enemy has not fired for {} turns, and would win by waiting with {} energy to our {}",
                    patience,
                    Math.round(other.energy()),
                    Math.round(me.energy()));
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
