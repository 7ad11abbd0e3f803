package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThompsonSearchTest {
    private static LoadoutChange change(String slot, String label) {
        return new LoadoutChange(slot, label, LoadoutChange.Kind.PART, Map.of());
    }

    @Test
    void findsTheGoodChangesAndSoonStopsDrawingTheBadOne() {
        Map<String, Double> effects = Map.of("better", -0.4, "best", -0.9, "harmful", 1.5, "helpful", -0.5);
        ThompsonSearch search = new ThompsonSearch(List.of(
                change("gun", "better"),
                change("gun", "best"),
                change("power", "harmful"),
                change("tactic", "helpful")));
        RandomGenerator random = new SplittableRandom(1);
        int harmful = 0;
        for (int battle = 0; battle < 100; battle++) {
            List<String> labels =
                    search.draw(random).stream().map(LoadoutChange::label).toList();
            double loss = 4.5 + labels.stream().mapToDouble(effects::get).sum() + 0.45 * random.nextGaussian();
            search.add(new Checkpoint.Trial(labels, 100 - loss * loss));
            harmful += labels.contains("harmful") ? 1 : 0;
        }

        assertThat(search.winners()).map(LoadoutChange::label).containsExactly("best", "helpful");
        assertThat(harmful).isLessThan(8);
        assertThat(search.share(search.winners())).isCloseTo(100 - 3.1 * 3.1, within(1.5));
    }

    @Test
    void withNoBattlesItKeepsWhatWasLearnedFromTheEnemyAndNoBlindChange() {
        ThompsonSearch search = new ThompsonSearch(Stream.of(LoadoutChange.Kind.values())
                .map(kind -> new LoadoutChange(kind.name(), kind.name(), kind, Map.of()))
                .toList());

        assertThat(search.winners())
                .map(LoadoutChange::kind)
                .containsExactly(LoadoutChange.Kind.LEARNED, LoadoutChange.Kind.LIKELY);
    }
}
