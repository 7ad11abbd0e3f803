package hardpoint.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KeptMemoryStoreTest {
    private static final class FakeDirectory implements DataDirectory {
        final Map<String, byte[]> files = new TreeMap<>();
        boolean failing;

        @Override
        public List<String> names() {
            return List.copyOf(files.keySet());
        }

        @Override
        public byte[] read(String name) {
            return files.get(name);
        }

        @Override
        public void write(String name, byte[] bytes) throws IOException {
            boolean fails = failing || bytes.length > freeBytes();
            files.put(name, Arrays.copyOf(bytes, fails ? bytes.length / 2 : bytes.length));
            if (fails) {
                throw new IOException("no room");
            }
        }

        @Override
        public void delete(String name) {
            files.remove(name);
        }

        @Override
        public long freeBytes() {
            return 200_000
                    - files.values().stream().mapToInt(file -> file.length).sum();
        }
    }

    private final FakeDirectory directory = new FakeDirectory();

    private static OpponentMemory memory(String enemy, float worth, int size) {
        return new OpponentMemory(enemy, worth, List.of(new PartMemory("gun", "gun", 1, new byte[size])));
    }

    private KeptMemoryStore nextBattle() {
        KeptMemoryStore keptMemories = new KeptMemoryStore();
        keptMemories.load(directory);
        return keptMemories;
    }

    private void keep(String enemy, float worth) {
        nextBattle().keep(memory(enemy, worth, 60_000), directory);
    }

    private List<String> remembered() {
        return Stream.of("a", "b", "c", "d")
                .filter(enemy -> nextBattle().about(enemy).isPresent())
                .toList();
    }

    @Test
    void aFullQuotaEvictsTheEnemyThatTakesLeastFromUs() {
        keep("a", 20);
        keep("b", 2);
        keep("c", 10);

        keep("d", 1);
        assertThat(remembered()).containsExactly("a", "b", "c");
        keep("d", 5);
        assertThat(remembered()).containsExactly("a", "c", "d");
    }

    @Test
    void aFewBytesAreKeptOfEveryRobotInTheRumble() {
        KeptMemoryStore kept = nextBattle();
        PartMemory choice = new PartMemory("bullet-shield", "bullet-shield", 1, new byte[9]);
        List<String> rumble = IntStream.range(0, 1220)
                .mapToObj(robot -> "author.mini.Robot" + robot + " 1.0")
                .toList();
        rumble.forEach(enemy -> kept.keep(
                new OpponentMemory(
                        enemy,
                        enemy.hashCode() & 15,
                        List.of(choice, new PartMemory("gun", "gun", 1, new byte[50_000]))),
                directory));

        KeptMemoryStore later = nextBattle();
        assertThat(rumble)
                .allMatch(enemy -> later.about(enemy)
                        .orElseThrow()
                        .partMemories()
                        .get(0)
                        .part()
                        .equals("bullet-shield"));
        assertThat(rumble)
                .filteredOn(
                        enemy -> later.about(enemy).orElseThrow().partMemories().size() == 2)
                .hasSize(1);
    }

    @Test
    void aFailedWriteLeavesTheOldMemoryAndItsStumpIsClearedLater() {
        keep("a", 20);
        directory.failing = true;
        keep("a", 30);

        assertThat(nextBattle().about("a").orElseThrow().worth()).isEqualTo(20);
        directory.failing = false;
        keep("a", 40);
        assertThat(nextBattle().about("a").orElseThrow().worth()).isEqualTo(40);
        assertThat(directory.files).hasSize(1);
    }

    @Property(seed = "3", tries = 500)
    void anyCutOrFlippedBitIsRefused(@ForAll @IntRange(max = 55) int at, @ForAll @IntRange(max = 7) int bit) {
        byte[] whole = memory("a.Bot 1.0", 5, 20).toBytes();
        byte[] flipped = whole.clone();
        flipped[at] ^= (byte) (1 << bit);

        assertThatThrownBy(() -> OpponentMemory.read(flipped)).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> OpponentMemory.read(Arrays.copyOf(whole, at))).hasMessage("it is cut off or damaged");
    }
}
