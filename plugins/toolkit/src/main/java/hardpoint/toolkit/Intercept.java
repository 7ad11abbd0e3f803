package hardpoint.toolkit;

import hardpoint.api.Body;
import hardpoint.api.Point;
import hardpoint.api.Wave;

/** Iterative linear and circular targeting: aims at a target that is predicted turn by turn. */
public final class Intercept {
    /** A prediction of the target's movement. */
    public interface Forecast {
        /** Its state one turn later; {@code turn} counts from 0. */
        Body next(Body body, int turn);
    }

    private Intercept() {}

    /** The angle at which a bullet of this wave meets the forecast. A target that reaches a wall slides along it. */
    public static double angle(Wave wave, Forecast forecast) {
        Body body = wave.target().body();
        int time = wave.target().time();
        for (int turn = 0; wave.radius(time + turn + 1) < wave.origin().distanceTo(body); turn++) {
            Body next = forecast.next(body, turn);
            Point inside = wave.arena().confine(next);
            body = new Body(inside.x(), inside.y(), next.heading(), next.velocity());
        }
        return wave.origin().bearingTo(body);
    }

    /** The angle for a target that keeps its velocity and turns this much every turn. */
    public static double steady(Wave wave, double turnRate) {
        return angle(wave, (body, turn) -> step(body, turnRate, body.velocity()));
    }

    public static Body step(Body body, double turn, double velocity) {
        return new Body(body.x(), body.y(), body.heading() + turn, velocity).coast(1);
    }
}
