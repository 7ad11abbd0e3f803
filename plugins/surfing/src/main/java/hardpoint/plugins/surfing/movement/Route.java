package hardpoint.plugins.surfing.movement;

/**
 * A way to orbit the enemy: one action until {@code switchTime}, and another after it. An action is 1 for clockwise, -1
 * for anticlockwise or 0 to brake.
 *
 * @param retreatAngle radians away from the enemy, added to the angle that distancing asks for
 */
record Route(int first, int switchTime, int second, double retreatAngle) {
    static Route steady(int action) {
        return new Route(action, 0, action, 0);
    }

    int actionAt(int time) {
        return time < switchTime ? first : second;
    }
}
