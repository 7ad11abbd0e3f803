package hardpoint.lab.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
    @Property(seed = "4", tries = 200)
    void shardsShareOutEveryBattleOnceAndEvenly(
            @ForAll @IntRange(min = 1, max = 30) int pairings,
            @ForAll @IntRange(min = 1, max = 9) int seasons,
            @ForAll @IntRange(min = 1, max = 40) int count) {
        List<List<Integer>> parts = IntStream.rangeClosed(1, count)
                .mapToObj(number -> Shard.parse(number + "/" + count))
                .map(shard -> IntStream.range(0, pairings * seasons)
                        .filter(battle -> shard.plays(battle / pairings, battle % pairings, pairings))
                        .boxed()
                        .toList())
                .toList();

        assertThat(parts.stream().flatMap(List::stream))
                .hasSize(pairings * seasons)
                .doesNotHaveDuplicates();
        assertThat(parts).allMatch(part -> Math.abs(part.size() - pairings * seasons / (double) count) < 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/4", "5/4", "1", "1/0", "-1/2", "a/b", "1/99999999999"})
    void aShardOutsideItsRunIsRefused(String typed) {
        assertThatThrownBy(() -> Shard.parse(typed)).hasMessageStartingWith("--shard must be K/N");
    }
}
