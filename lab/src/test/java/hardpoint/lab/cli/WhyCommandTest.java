package hardpoint.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyCommandTest {
    @Test
    void whatStandsBesideSeveralRecordingsIsAnotherRobot() {
        assertThat(WhyCommand.sides(List.of("a1", "a2"), "b")).containsExactly(List.of("a1", "a2"), List.of("b"));
    }

    @Test
    void twoFoldersAreTwoRobotsAndTwoFilesAreOne(@TempDir Path a, @TempDir Path b) {
        assertThat(WhyCommand.sides(List.of(a.toString(), b.toString()), null))
                .containsExactly(List.of(a.toString()), List.of(b.toString()));
        assertThat(WhyCommand.sides(List.of("a1", "a2"), null)).containsExactly(List.of("a1", "a2"));
    }
}
