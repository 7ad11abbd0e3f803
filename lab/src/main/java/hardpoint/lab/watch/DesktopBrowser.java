package hardpoint.lab.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Opens a page in the user's browser. A headless JDK has no {@code java.awt.Desktop}, so this asks the system. */
public final class DesktopBrowser {
    private DesktopBrowser() {}

    /** Does nothing where there is no desktop. */
    public static void open(Path page) {
        List<String> command = command(page, System.getProperty("os.name"), System.getenv());
        if (!command.isEmpty()) {
            try {
                new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
            } catch (IOException problem) {
                LoggerFactory.getLogger(DesktopBrowser.class)
                        .warn("cannot start a browser, so open the page yourself: {}", problem.getMessage());
            }
        }
    }

    static List<String> command(Path page, String system, Map<String, String> environment) {
        String file = page.toAbsolutePath().toString();
        if (environment.containsKey("SSH_CONNECTION")) {
            return List.of();
        }
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", file);
        }
        if (system.startsWith("Mac")) {
            return List.of("open", file);
        }
        String display = environment.getOrDefault("DISPLAY", "") + environment.getOrDefault("WAYLAND_DISPLAY", "");
        return display.isEmpty() ? List.of() : List.of("xdg-open", file);
    }
}
