package hardpoint.plugins.surfing;

import hardpoint.api.Wave;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Frame;

/** An enemy wave with its features and guess factor scaling, which are computed once for all danger models. */
public record Situation(Wave wave, float[] features, Frame frame) {
    public static Situation of(Wave wave) {
        return new Situation(wave, Feature.all(wave), Frame.ofShooter(wave));
    }
}
