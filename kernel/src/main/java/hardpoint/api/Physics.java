package hardpoint.api;

/** The engine's rules as pure functions. Distances are pixels and times are turns. */
public final class Physics {
    public static final double HALF_WIDTH = 18;
    public static final double HALF_DIAGONAL = HALF_WIDTH * Math.sqrt(2);
    public static final double MAX_SPEED = 8;
    public static final double MIN_POWER = 0.1;
    public static final double MAX_POWER = 3;
    public static final double RAM_DAMAGE = 0.6;
    public static final double STARTING_HEAT = 3;
    public static final double GUN_TURN = Math.toRadians(20);
    public static final double RADAR_TURN = Math.toRadians(45);
    public static final double RADAR_RANGE = 1200;
    public static final double STARTING_ENERGY = 100;
    /** A bullet whose step ends this near a wall is gone. */
    public static final double BULLET_RADIUS = 3;
    /** After this many turns, by default, in which the robots lost little energy, the inactivity drain starts. */
    public static final int INACTIVITY_TURNS = 450;
    /** Each time that the robots have lost this much to firing, hits and rams, the count of those turns restarts. */
    public static final double ACTIVITY_ENERGY = 10;
    /** What every robot loses on each turn of the drain. */
    public static final double INACTIVITY_DRAIN = 0.1;

    private static final double BODY_TURN = Math.toRadians(10);
    private static final double BRAKING_DISTANCE = 20;

    private Physics() {}

    public static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    /** The power that a cool gun fires for an order, given the robot's energy; 0 for an order of 0 or less. */
    public static double firedPower(double ordered, double energy) {
        return ordered <= 0 ? 0 : Math.min(energy, clamp(ordered, MIN_POWER, MAX_POWER));
    }

    public static double bulletSpeed(double power) {
        return 20 - 3 * Math.max(power, MIN_POWER);
    }

    public static double damage(double power) {
        return 4 * power + 2 * Math.max(0, power - 1);
    }

    /** The least power whose hit takes this much energy. */
    public static double powerToKill(double energy) {
        return energy <= 4 ? energy / 4 : (energy + 2) / 6;
    }

    /** The energy that a shooter regains by a hit. */
    public static double refund(double power) {
        return 3 * power;
    }

    public static double heat(double power) {
        return 1 + power / 5;
    }

    /** A robot's points for one round of a duel, given its chance of the win and the damage of its bullets. */
    public static double roundScore(double win, double damage) {
        return damage + win * (60 + 0.2 * damage);
    }

    public static double wallDamage(double impactVelocity) {
        return Math.max(0, Math.abs(impactVelocity) / 2 - 1);
    }

    /** The widest angle from head-on at which a bullet of this speed can meet a robot on an open field. */
    public static double maxEscapeAngle(double bulletSpeed) {
        return Angles.of(MAX_SPEED, Math.sqrt(bulletSpeed * bulletSpeed - MAX_SPEED * MAX_SPEED));
    }

    /** How far the body can turn in one turn, given its velocity before that turn. */
    public static double maxTurn(double velocity) {
        return BODY_TURN * (1 - 0.075 * Math.abs(velocity));
    }

    /** The velocity after one turn of trying to cover a signed distance and stop there. */
    public static double nextVelocity(double velocity, double distance, double maxSpeed) {
        if (distance < 0) {
            return -nextVelocity(-velocity, -distance, maxSpeed);
        }
        double goal = Math.min(maxSpeed, speedToStopWithin(distance));
        if (velocity >= 0) {
            return Math.max(velocity - 2, Math.min(goal, velocity + 1));
        }
        return velocity <= -2 ? velocity + 2 : Math.min(goal, 1 + velocity / 2);
    }

    private static double speedToStopWithin(double distance) {
        if (distance >= BRAKING_DISTANCE) {
            return MAX_SPEED;
        }
        double turns = Math.max(1, Math.ceil((Math.sqrt(4 * distance + 1) - 1) / 2));
        return 2 * (turns - 1) + (distance - turns * (turns - 1)) / turns;
    }
}
