package hardpoint.plugins.shield;

import hardpoint.api.Enemy;
import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Shot;
import hardpoint.api.Snapshot;
import hardpoint.api.World;

/** Whether shielding pays: in this round, and in this battle. */
final class ShieldPolicy {
    /** Until it has stopped this many, it gives up at the first sign of trouble. */
    private static final int PROOF_BULLETS = 12;
    /** The first bullets are in the air before any has shown how the enemy aims. */
    private static final int BLIND_BULLETS = 2;

    private static final double MOST_SAVED = 50;
    /** In these rounds a gun would unlearn its aim if we moved. */
    private static final int FORMATIVE_ROUNDS = 2;

    private static final double RAMMING_DISTANCE = 70;
    private static final double POINT_BLANK = 120;

    private static final int PATIENCE_TURNS = 120;
    private static final int PASSING_TURNS = 15;
    private static final double SAFE_LEAD = 0.25;
    /** A few light shots may be a whim. */
    private static final int PINPRICKS = 4;

    private final BulletShield.Settings settings;
    private final ShieldScoreComparison ledger;
    private double credit;
    private int bullets;
    private int stopped;
    private int hits;
    private int roundsWatched;
    private double surprises;
    private boolean abandoned;

    private int lastShotTime;
    private int losingShots;
    private int pointBlankHits;
    private double lostToHits;
    private boolean chosen = true;
    private boolean sittingOut;

    private boolean hasMoved;
    private int closeTurns;
    private boolean won;

    ShieldPolicy(BulletShield.Settings settings) {
        this.settings = settings;
        ledger = new ShieldScoreComparison(settings.rival());
        credit = settings.stake();
    }

    boolean areGood() {
        return !abandoned && chosen && !sittingOut;
    }

    boolean areProven() {
        return stopped >= PROOF_BULLETS;
    }

    /** Whether it gave up without ever having worked. */
    boolean areHopeless() {
        return abandoned && !areProven();
    }

    void abandon() {
        abandoned = true;
    }

    void startRound() {
        // What it cost to learn the enemy's aim is not paid again.
        ledger.endRound(chosen, won, roundsWatched++ > 0);
        hasMoved |= sittingOut || !chosen;
        chosen = ledger.favoursShield();
        closeTurns = 0;
        lastShotTime = 0;
        losingShots = 0;
        pointBlankHits = 0;
        lostToHits = 0;
        sittingOut = false;
    }

    /** Takes a bullet that was fired at the shield. One that was stopped by luck is as bad a sign as one that hit. */
    void count(Shot shot, boolean foreseen) {
        double power = shot.wave().power();
        bullets++;
        if (shot.fate() == Fate.HIT) {
            lostToHits += Physics.damage(power) + Physics.refund(power);
            pointBlankHits += shot.wave().distance() < POINT_BLANK ? 1 : 0;
            boolean lesson = hits++ == 0 || (foreseen && bullets <= BLIND_BULLETS + 1);
            credit -= lesson ? 0 : Physics.damage(power);
        } else {
            credit = Math.min(settings.stake() + MOST_SAVED, credit + settings.allowance() * power / 100);
            stopped += shot.fate() == Fate.SHOT_DOWN ? 1 : 0;
        }
        boolean surprise = !foreseen && shot.fate() != Fate.MISSED;
        surprises = surprise ? surprises + (shot.fate() == Fate.HIT ? 1 : 0.5) : Math.max(0, surprises - 0.25);
        abandoned |= credit < 0 || (!areProven() && surprises >= settings.surprises());
    }

    void review(World world) {
        won = world.others() == 0;
        abandoned |= world.others() > 1;
        for (Shot shot : world.ended()) {
            if (shot.fate() == Fate.HIT && (shot.ours() || !won)) {
                ledger.hit(shot);
            }
        }

        if (areGood()) {
            world.target().filter(enemy -> enemy.last().energy() > 0).ifPresent(enemy -> review(world, enemy));
        }
    }

    private void review(World world, Enemy enemy) {
        Snapshot me = world.me();
        Snapshot other = enemy.last();
        boolean young = world.round() < FORMATIVE_ROUNDS;
        if (!world.detected().isEmpty()) {
            lastShotTime = world.time();
            // Each answer costs the least power, so a robot that fires little more than that may outlast us.
            double needed = other.energy() * Math.min(1, Physics.MIN_POWER / enemy.lastPower())
                    + Physics.MIN_POWER * world.incoming().size();
            losingShots = me.energy() + (young ? lostToHits : 0) < needed + SAFE_LEAD ? losingShots + 1 : 0;
        }
        double distance = me.distanceTo(other);
        boolean idle = world.time() - lastShotTime > PATIENCE_TURNS;
        boolean rammed = distance < RAMMING_DISTANCE && me.distanceTo(other.ago(10)) > distance + 60;
        // A pattern matcher that has once seen us move may never aim true again, so the first move is put off.
        boolean cornered = distance < POINT_BLANK && pointBlankHits > (hasMoved ? 0 : 1);
        closeTurns = distance < 2 * Physics.HALF_DIAGONAL ? closeTurns + 1 : 0;
        boolean touching = closeTurns > (hasMoved ? 0 : PASSING_TURNS) && world.time() > PATIENCE_TURNS;
        abandoned = !areProven() && (idle || rammed);
        sittingOut =
                losingShots >= PINPRICKS || cornered || touching || (idle && me.energy() < other.energy() + SAFE_LEAD);
    }
}
