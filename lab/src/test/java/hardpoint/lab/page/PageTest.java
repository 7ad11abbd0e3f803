package hardpoint.lab.page;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PageTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamedAsTheCause() {
        Page page = new Page("title", "page/player/main.js", List.of(), List.of(), List.of());

        assertThatThrownBy(() -> page.write(Path.of("/dev/full")))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("cannot write /dev/full: ");
    }
}
