package hardpoint.plugins.surfing.movement;

/**
 * A way round the enemy: one action until a time, and another after it. An action is 1 for clockwise, -1 for
 * anticlockwise or 0 to brake.
 *
 * @param lean radians outward, on top of what the distance calls for
 */
record Route(int first, int switchTime, int second, double lean) {
    static Route steady(int action) {
        return new Route(action, 0, action, 0);
    }

    int actionAt(int time) {
        return time < switchTime ? first : second;
    }
}
