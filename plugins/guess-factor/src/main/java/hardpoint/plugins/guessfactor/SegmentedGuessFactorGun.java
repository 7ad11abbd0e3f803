package hardpoint.plugins.guessfactor;

import hardpoint.api.Enemy;
import hardpoint.api.Gun;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Remembering;
import hardpoint.api.Setting;
import hardpoint.api.Visit;
import hardpoint.api.Wave;
import hardpoint.toolkit.Feature;
import hardpoint.toolkit.Histogram;
import hardpoint.toolkit.MemoryChecks;
import jakarta.inject.Inject;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;

@Extension
@Id(
        value = "segmented-guess-factor",
        summary = "GuessFactor targeting, segmented on lateral speed, wall distance, acceleration, flight "
                + "time and time since reversal.")
public final class SegmentedGuessFactorGun implements Gun, Remembering {
    public record Settings(
            @Setting(byDefault = "47", min = 3, max = 151, meaning = "The number of bins from guess factor -1 to 1.")
            int bins,

            @Setting(byDefault = "4", min = 1, max = 8, meaning = "The number of segments for each feature.")
            int segments,

            @Setting(
                    byDefault = "0.4",
                    min = 0,
                    max = 1,
                    meaning = "The weight of a virtual wave, which carries no bullet. A real wave has weight 1.")
            double virtualWeight,

            @Setting(
                    byDefault = "20",
                    min = 0,
                    max = 200,
                    meaning = "The total count at which a segment gets half of its full weight.")
            double doubt) {}

    /** Each level splits the one before by one more feature, so sparse segments fall back on broader ones. */
    private static final List<Feature> LEVELS = List.of(
            Feature.LATERAL_SPEED,
            Feature.WALL_AHEAD,
            Feature.ACCELERATION,
            Feature.FLIGHT_TIME,
            Feature.SINCE_REVERSAL);

    private final Settings settings;
    private final Map<Integer, Histogram> segments = new HashMap<>();

    @Inject
    public SegmentedGuessFactorGun(Settings settings) {
        this.settings = settings;
    }

    @Override
    public double aim(Wave wave) {
        Histogram blend = new Histogram(settings.bins());
        for (Histogram segment : segmentsOf(wave)) {
            double total = segment.total();
            if (total > 0) {
                blend.add(segment, 1 / (total + settings.doubt()));
            }
        }
        return wave.bearingAt(blend.peak(0));
    }

    @Override
    public void learn(Visit visit) {
        for (Histogram segment : segmentsOf(visit.wave())) {
            segment.add(visit.covered(), visit.real() ? 1 : settings.virtualWeight());
        }
    }

    private List<Histogram> segmentsOf(Wave wave) {
        List<Histogram> path = new ArrayList<>();
        int key = 0;
        for (Feature feature : LEVELS) {
            int segment = (int) Physics.clamp(feature.of(wave) * settings.segments(), 0, settings.segments() - 1);
            key = key * (settings.segments() + 1) + segment + 1;
            path.add(segments.computeIfAbsent(key, unused -> new Histogram(settings.bins())));
        }
        return path;
    }

    @Override
    public void save(Enemy enemy, DataOutput out) throws IOException {
        List<Map.Entry<Integer, Histogram>> wellFilled = segments.entrySet().stream()
                .filter(segment -> segment.getValue().total() > settings.doubt())
                .toList();
        out.writeInt(settings.segments());
        out.writeInt(wellFilled.size());
        for (Map.Entry<Integer, Histogram> segment : wellFilled) {
            out.writeInt(segment.getKey());
            segment.getValue().save(out);
        }
    }

    @Override
    public void restore(Enemy enemy, DataInput in) throws IOException {
        MemoryChecks.expect(in, settings.segments(), "segments");
        Map<Integer, Histogram> saved = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            saved.put(in.readInt(), Histogram.read(in, settings.bins()));
        }
        segments.putAll(saved);
    }
}
