package hardpoint.plugins.shield;

import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.Shot;

/** What has become of the enemy bullets that were fired at the shield. */
final class ShieldRecord {
    /** The shield is proven once it has shot down this many bullets. Until then it gives up more readily. */
    private static final int PROOF_BULLETS = 12;
    /** The first bullets are in the air before any has shown how the enemy aims. */
    private static final int EARLY_BULLETS = 3;

    private static final double MAX_EARNED_DAMAGE = 50;

    private final BulletShield.Settings settings;
    double damageLeft;
    int bullets;
    int stopped;
    int hits;
    private double surprises;

    ShieldRecord(BulletShield.Settings settings) {
        this.settings = settings;
        damageLeft = settings.stake();
    }

    /** An unpredicted bullet is a bad sign even if it was shot down. */
    void count(Shot shot, boolean predicted) {
        double power = shot.wave().power();
        bullets++;
        if (shot.fate() == Fate.HIT) {
            boolean excused = hits++ == 0 || (predicted && bullets <= EARLY_BULLETS);
            damageLeft -= excused ? 0 : Physics.damage(power);
        } else {
            damageLeft =
                    Math.min(settings.stake() + MAX_EARNED_DAMAGE, damageLeft + settings.allowance() * power / 100);
            stopped += shot.fate() == Fate.SHOT_DOWN ? 1 : 0;
        }
        boolean surprise = !predicted && shot.fate() != Fate.MISSED;
        surprises = surprise ? surprises + (shot.fate() == Fate.HIT ? 1 : 0.5) : Math.max(0, surprises - 0.25);
    }

    boolean isProven() {
        return stopped >= PROOF_BULLETS;
    }

    boolean findsAimUnpredictable() {
        return !isProven() && (surprises >= settings.surprises() || hits >= 2 * settings.surprises());
    }
}
