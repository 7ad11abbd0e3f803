package hardpoint.plugins.surfing;

import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Frame;
import hardpoint.api.Wave;

/** An enemy's wave, with what every model would otherwise work out for itself. */
public record Situation(Wave wave, float[] features, Frame frame) {
    static Situation of(Wave wave) {
        return new Situation(wave, Feature.all(wave), Frame.ofShooter(wave));
    }
}
