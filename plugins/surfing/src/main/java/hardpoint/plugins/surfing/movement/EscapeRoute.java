package hardpoint.plugins.surfing.movement;

import hardpoint.api.Arena;
import hardpoint.api.Body;
import hardpoint.api.Drive;
import hardpoint.api.Position;
import hardpoint.toolkit.Orbit;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A way to flee a rammer: legs that follow one another. The last goes on for ever. */
record EscapeRoute(List<Leg> legs) {
    private static final int LEGS = 3;
    private static final int LONGEST_LEG = 14;

    /**
     * @param action 1 to orbit clockwise, -1 anticlockwise, or 0 to brake
     * @param retreatAngle radians outward from the tangent
     * @param endTime the time at which the next leg begins
     */
    record Leg(int action, double retreatAngle, int endTime) {}

    static EscapeRoute steady(int direction) {
        return new EscapeRoute(List.of(new Leg(direction, 1, 0)));
    }

    Drive drive(Arena arena, Body me, Position enemy, int time) {
        int index = 0;
        while (index < legs.size() - 1 && legs.get(index).endTime <= time) {
            index++;
        }
        Leg leg = legs.get(index);
        return leg.action == 0
                ? Drive.STILL
                : Orbit.drive(
                        arena,
                        me,
                        Orbit.angle(arena, me, enemy, leg.action, leg.retreatAngle),
                        Double.POSITIVE_INFINITY);
    }

    /** The legs that are left of this route, with one of them replaced or shifted. */
    EscapeRoute varied(int now, RandomGenerator random) {
        List<Leg> next = new ArrayList<>(legs);
        while (next.size() > 1 && next.get(0).endTime <= now) {
            next.remove(0);
        }
        while (next.size() < LEGS) {
            Leg last = next.get(next.size() - 1);
            int endTime = Math.max(now, next.size() > 1 ? next.get(next.size() - 2).endTime : now) + length(random);
            next.add(next.size() - 1, new Leg(last.action, last.retreatAngle, endTime));
        }
        int index = random.nextInt(LEGS);
        Leg leg = next.get(index);
        next.set(
                index,
                switch (random.nextInt(3)) {
                    case 0 -> new Leg(leg.action, leg.retreatAngle, leg.endTime + random.nextInt(-3, 4));
                    case 1 -> new Leg(leg.action, retreatAngle(random), leg.endTime);
                    default -> randomLeg(index, leg.endTime, random);
                });
        return new EscapeRoute(next);
    }

    static EscapeRoute random(int now, RandomGenerator random) {
        List<Leg> legs = new ArrayList<>();
        int endTime = now;
        for (int index = 0; index < LEGS; index++) {
            endTime += length(random);
            legs.add(randomLeg(index, endTime, random));
        }
        return new EscapeRoute(legs);
    }

    /** The last leg never brakes. */
    private static Leg randomLeg(int index, int endTime, RandomGenerator random) {
        boolean brakes = index < LEGS - 1 && random.nextInt(5) == 0;
        return new Leg(brakes ? 0 : random.nextBoolean() ? 1 : -1, retreatAngle(random), endTime);
    }

    private static double retreatAngle(RandomGenerator random) {
        return random.nextDouble(0.1, Math.PI / 2);
    }

    private static int length(RandomGenerator random) {
        return 1 + random.nextInt(LONGEST_LEG);
    }
}
