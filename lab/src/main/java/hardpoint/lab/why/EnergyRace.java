package hardpoint.lab.why;

import hardpoint.api.Physics;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A model of a duel's rounds with no movement in it: each side fires shots drawn from those that it really fired, until
 * one has no energy left. It turns a change of hit rate or fire power into a change of score.
 *
 * @param ours what we do to the enemy
 * @param theirs what the enemy does to us
 */
record EnergyRace(Side ours, Side theirs) {
    private static final int ROUNDS = 500;
    private static final double STARTING_ENERGY = 100;

    /** The engine scores a ram at twice its damage. */
    private static final double RAM_POINTS = 2 * Physics.RAM_DAMAGE;

    /** One shot that a side may draw. */
    record Shot(double turnsToNext, double power, double hitChance) {}

    /** Rams and wall damage are for each turn. */
    record Side(List<Shot> shots, double rams, double wallDamage) {
        Side withShots(List<Shot> others) {
            return new Side(others, rams, wallDamage);
        }
    }

    /** One side within one round. */
    private static final class Fighter {
        final Side side;
        final SplittableRandom random;
        double energy = STARTING_ENERGY;
        double bulletDamage;
        double ramPoints;
        double nextShot;

        Fighter(Side side, long seed) {
            this.side = side;
            random = new SplittableRandom(seed);
            nextShot = side.shots.isEmpty() ? Double.POSITIVE_INFINITY : 10 * random.nextDouble();
        }

        boolean canFire() {
            return energy >= Physics.MIN_POWER && !side.shots.isEmpty();
        }

        void collide(Fighter other, double turns) {
            ramPoints += turns * side.rams * RAM_POINTS;
            energy = Math.max(
                    0, energy - turns * (side.wallDamage + Physics.RAM_DAMAGE * (side.rams + other.side.rams)));
        }

        /** Returns whether the shot killed. */
        boolean fire(Fighter other) {
            Shot shot = side.shots.get(random.nextInt(side.shots.size()));
            // A disabled robot cannot dodge.
            boolean hit = random.nextDouble() < shot.hitChance || other.energy < Physics.MIN_POWER;
            double power = Math.min(shot.power, energy);
            nextShot += shot.turnsToNext;
            energy -= power;
            if (hit) {
                bulletDamage += Math.min(other.energy, Physics.damage(power));
                other.energy -= Physics.damage(power);
                energy += Physics.refund(power);
            }
            return hit && other.energy <= 0;
        }

        double score(boolean won) {
            return Physics.roundScore(won ? 1 : 0, bulletDamage) + ramPoints;
        }
    }

    /** The enemy's share of all points, from 0 to 1. Every call draws the same numbers, so that changes stand out. */
    double conceded() {
        double our = 0;
        double their = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Fighter us = new Fighter(ours, 2L * round);
            Fighter them = new Fighter(theirs, 2L * round + 1);
            play(us, them);
            our += us.score(us.energy > them.energy);
            their += them.score(them.energy > us.energy);
        }
        return our + their == 0 ? 0.5 : their / (our + their);
    }

    /** If both run dry, the inactivity drain leaves the one with more energy. */
    private static void play(Fighter us, Fighter them) {
        double time = 0;
        while (us.canFire() || them.canFire()) {
            Fighter shooter = us.canFire() && (!them.canFire() || us.nextShot <= them.nextShot) ? us : them;
            double turns = Math.max(0, shooter.nextShot - time);
            time += turns;
            shooter.nextShot = time;
            us.collide(them, turns);
            them.collide(us, turns);
            if (shooter.canFire() && shooter.fire(shooter == us ? them : us)) {
                return;
            }
        }
    }
}
