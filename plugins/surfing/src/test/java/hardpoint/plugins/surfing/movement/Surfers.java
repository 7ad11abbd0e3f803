package hardpoint.plugins.surfing.movement;

import hardpoint.api.EventLog;
import hardpoint.api.Lineup;
import hardpoint.api.Observer;
import hardpoint.api.World;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.plugins.surfing.Density;
import hardpoint.plugins.surfing.Situation;
import hardpoint.testkit.Defaults;
import hardpoint.toolkit.ShadowAdvice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Surfers for tests. Their danger model knows nothing, so that only the feature under test tells them apart. */
final class Surfers {
    static class UniformModel implements DangerModel {
        @Override
        public Density predict(Situation situation) {
            return Density.uniform();
        }

        @Override
        public double prior() {
            return 1;
        }
    }

    record Models(List<String> names, List<DangerModel> create) implements Lineup<DangerModel> {}

    private Surfers() {}

    static WaveSurfing with(Map<String, ?> changes) {
        return with(changes, EventLog.OFF);
    }

    static WaveSurfing with(Map<String, ?> changes, EventLog log) {
        Map<String, Object> settings = new HashMap<>(Map.of("models", Defaults.<DangerModel>lineup(UniformModel::new)));
        settings.putAll(changes);
        return new WaveSurfing(
                Defaults.of(WaveSurfing.Settings.class, settings), new ShadowAdvice(), new SplittableRandom(1), log);
    }

    static Observer eachTurn(Consumer<World> action) {
        return new Observer() {
            @Override
            public void observe(World world) {
                action.accept(world);
            }
        };
    }
}
