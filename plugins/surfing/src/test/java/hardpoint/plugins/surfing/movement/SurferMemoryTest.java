package hardpoint.plugins.surfing.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.api.Enemy;
import hardpoint.api.Remembering;
import hardpoint.plugins.surfing.DangerModel;
import hardpoint.testkit.Range;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SurferMemoryTest {
    /** Remembers one number. */
    private static final class RememberingModel extends Surfers.UniformModel implements Remembering {
        private final int version;
        private int number;

        RememberingModel(int version) {

            this.version = version;
        }

        @Override
        public void save(Enemy enemy, DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public void restore(Enemy enemy, DataInput in) throws IOException {
            number = in.readInt();
        }

        @Override
        public int memoryVersion() {
            return version;
        }
    }

    private static WaveSurfing surfer(List<String> names, DangerModel... models) {
        return Surfers.with(Map.of("models", new Surfers.Models(names, List.of(models))));
    }

    private static RememberingModel having(int number) {
        RememberingModel model = new RememberingModel(1);
        model.number = number;
        return model;
    }

    private static WaveSurfing trained() {
        return surfer(List.of("a", "b", "c"), having(1), having(2), having(3));
    }

    @Test
    void eachModelFindsItsMemoryByNameInAChangedLineup() throws IOException {
        RememberingModel c = having(0);
        RememberingModel added = having(0);
        RememberingModel a = having(0);

        Range.carryMemory(trained(), surfer(List.of("c", "added", "a"), c, added, a));

        assertThat(List.of(c.number, added.number, a.number)).containsExactly(3, 0, 1);
    }

    @Test
    void aModelThatRefusesItsMemoryDoesNotStopTheOthers() throws IOException {
        RememberingModel a = having(0);
        RememberingModel changed = new RememberingModel(2);
        RememberingModel c = having(0);

        Range.carryMemory(trained(), surfer(List.of("a", "b", "c"), a, changed, c));

        assertThat(List.of(a.number, changed.number, c.number)).containsExactly(1, 0, 3);
    }

    @Test
    void aMemoryThatEndsTooSoonChangesNoModel() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        trained().save(null, new DataOutputStream(saved));
        DataInput cut = new DataInputStream(new ByteArrayInputStream(saved.toByteArray(), 0, saved.size() - 1));
        RememberingModel a = having(0);

        assertThatThrownBy(() -> surfer(List.of("a"), a).restore(null, cut)).isInstanceOf(IOException.class);
        assertThat(a.number).isZero();
    }
}
