package hardpoint.plugins.surfing;

import hardpoint.api.Wave;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Frame;

/** An enemy's wave, with what every model would otherwise work out for itself. */
public record Situation(Wave wave, float[] features, Frame frame) {
    public static Situation of(Wave wave) {
        return new Situation(wave, Feature.all(wave), Frame.ofShooter(wave));
    }
}
