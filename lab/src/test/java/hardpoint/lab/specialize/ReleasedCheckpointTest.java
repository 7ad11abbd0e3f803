package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReleasedCheckpointTest {
    @Test
    void theNotesOfTheFirstReleaseOpenWhole() throws URISyntaxException {
        Checkpoint checkpoint = Checkpoint.read(
                Path.of(Resources.getResource("released-0.1.0/notes.json").toURI()));

        assertThat(checkpoint.shares().values().stream().mapToInt(List::size).sum())
                .isEqualTo(23);
        assertThat(checkpoint.stages().get("trying other parts"))
                .containsExactly(new LoadoutChange(
                        "tactics",
                        "tactics = [\"bullet-shield\"]",
                        LoadoutChange.Kind.PART,
                        Map.of("tactics", List.of("bullet-shield"))));
        assertThat(checkpoint.trials()).hasSize(3).map(Checkpoint.Trial::share).startsWith(100.0, 81.57894736842105);
        assertThat(checkpoint.clock().spent).isEqualTo(33.75947406);
    }
}
