package hardpoint.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KdTreeTest {
    @Property(seed = "1", tries = 100)
    void findsWhatAFullScanFinds(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int count, @ForAll boolean manyEqual) {
        Random random = new Random(seed);
        Supplier<float[]> draw = () ->
                new float[] {random.nextInt(2), manyEqual ? 0 : random.nextFloat(), manyEqual ? 1 : random.nextFloat()};
        List<float[]> points = Stream.generate(draw).limit(random.nextInt(1000)).toList();
        KdTree tree = new KdTree(3);
        points.forEach(tree::add);
        float[] query = draw.get();
        Function<float[], Float> distance =
                point -> Math.abs(point[0] - query[0]) + Math.abs(point[1] - query[1]) + Math.abs(point[2] - query[2]);

        Nearest nearest = tree.nearest(query, count);

        assertThat(IntStream.range(0, nearest.size())
                        .mapToObj(index -> points.get(nearest.item(index)))
                        .map(distance)
                        .sorted()
                        .toList())
                .isEqualTo(points.stream().map(distance).sorted().limit(count).toList());
    }
}
