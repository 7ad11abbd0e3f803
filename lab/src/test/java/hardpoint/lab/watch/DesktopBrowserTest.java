package hardpoint.lab.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DesktopBrowserTest {
    private static final Path PAGE = Path.of("-a page; $(x).html");

    @Test
    void aDesktopIsGivenThePageAsOneArgumentThatCannotBeAnOption() {
        String file = PAGE.toAbsolutePath().toString();

        assertThat(DesktopBrowser.command(PAGE, "Linux", Map.of("WAYLAND_DISPLAY", "wayland-0")))
                .containsExactly("xdg-open", file);
        assertThat(DesktopBrowser.command(PAGE, "Mac OS X", Map.of())).containsExactly("open", file);
    }

    @Test
    void nothingOpensOnAServerOrOverSsh() {
        assertThat(DesktopBrowser.command(PAGE, "Linux", Map.of("DISPLAY", ""))).isEmpty();
        assertThat(DesktopBrowser.command(PAGE, "Mac OS X", Map.of("SSH_CONNECTION", "x")))
                .isEmpty();
    }
}
