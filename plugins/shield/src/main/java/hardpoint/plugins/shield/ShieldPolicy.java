package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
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
    private static final double POINT_BLANK = 120;

    private static final int IDLE_TURNS = 120;
    private static final int PASSING_TURNS = 15;
    private static final double SAFE_LEAD = 0.25;
    /** Sits out after this many enemy shots in a row at whose power our energy would run out first. */
    private static final int MAX_LOSING_SHOTS = 4;

    private final BulletShield.Settings settings;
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

    ShieldPolicy(BulletShield.Settings settings) {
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

    void giveUp() {
        givenUp = true;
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
        givenUp |= damageLeft < 0 || (!isProven() && surprises >= settings.surprises());
    }

    void observe(World world) {
        givenUp |= world.others() > 1;
        if (shouldShield()) {
            world.target().filter(enemy -> enemy.last().energy() > 0).ifPresent(enemy -> observe(world, enemy));
        }
    }

    private void observe(World world, Enemy enemy) {
        Snapshot me = world.me();
        Snapshot other = enemy.last();
        boolean earlyRound = world.round() < EARLY_ROUNDS;
        if (!world.detected().isEmpty()) {
            lastShotTime = world.time();
            // Each shot of ours costs the least power, so an enemy that fires little more than that may outlast us.
            double needed = other.energy() * Math.min(1, Physics.MIN_POWER / enemy.lastPower())
                    + Physics.MIN_POWER * world.incoming().size();
            losingShots = me.energy() + (earlyRound ? lostToHits : 0) < needed + SAFE_LEAD ? losingShots + 1 : 0;
        }
        double distance = me.distanceTo(other);
        boolean idle = world.time() - lastShotTime > IDLE_TURNS;
        boolean rammed = distance < RAMMING_DISTANCE && me.distanceTo(other.ago(10)) > distance + 60;
        // A pattern matcher that has once seen us move may never aim true again, so the first move is put off.
        boolean hitAtPointBlank = distance < POINT_BLANK && pointBlankHits > (hasMoved ? 0 : 1);
        closeTurns = distance < 2 * Physics.HALF_DIAGONAL ? closeTurns + 1 : 0;
        boolean touching = closeTurns > (hasMoved ? 0 : PASSING_TURNS) && world.time() > IDLE_TURNS;
        givenUp = !isProven() && (idle || rammed);
        sittingOut = losingShots >= MAX_LOSING_SHOTS
                || hitAtPointBlank
                || touching
                || (idle && me.energy() < other.energy() + SAFE_LEAD);
    }
}
