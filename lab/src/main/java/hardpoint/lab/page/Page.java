package hardpoint.lab.page;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheException;
import com.google.common.base.Throwables;
import com.google.common.io.Resources;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Json;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One HTML file that needs no network. Its code is the JavaScript modules among the resources under {@code page/}.
 *
 * @param entry the module that builds the page
 * @param libraries plain scripts that run before it, as resource names
 * @param data what the entry module is given, as JSON
 * @param blocks in the order in which they are likely to be needed; the page works while later ones still load
 */
public record Page(String title, String entry, List<String> libraries, Object data, List<Block> blocks) {
    /** How the file begins, by which an earlier page is known. */
    public static final String START = "<!DOCTYPE html>";

    /** The library that a page with charts needs. */
    public static final String CHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private static final Pattern IMPORT = Pattern.compile("(?m)\\bfrom '(page/[\\w/-]+\\.js)';$");
    private static final List<String> STYLES =
            List.of("page/shared/theme.css", "page/player/player.css", "page/report/report.css");

    public void write(Path file) {
        Map<String, String> modules = new TreeMap<>();
        addModule(entry, modules);
        Map<String, Object> values = Map.ofEntries(
                Map.entry("title", title),
                Map.entry("styles", STYLES.stream().map(Page::resource).toList()),
                Map.entry("modules", Json.write(Map.of("imports", modules))),
                Map.entry("libraries", libraries.stream().map(Page::resource).toList()),
                // With no "<" in it, no text in the data can end its element.
                Map.entry("data", Json.write(data).replace("<", "\\u003c")),
                Map.entry("entry", entry),
                Map.entry("blocks", blocks));
        UserFiles.write(file, out -> {
            try {
                new DefaultMustacheFactory()
                        .compile("page/page.html.mustache")
                        .execute(new OutputStreamWriter(out, StandardCharsets.UTF_8), values)
                        .flush();
            } catch (MustacheException wrapped) {
                Throwables.throwIfInstanceOf(Throwables.getRootCause(wrapped), IOException.class);
                throw wrapped;
            }
        });
    }

    /** An import map of data URLs lets the browser link the modules, so the build needs no bundler. */
    private static void addModule(String name, Map<String, String> modules) {
        if (!modules.containsKey(name)) {
            String source = resource(name);
            byte[] named = (source + "//# sourceURL=" + name).getBytes(StandardCharsets.UTF_8);
            modules.put(
                    name, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(named));
            IMPORT.matcher(source).results().forEach(found -> addModule(found.group(1), modules));
        }
    }

    private static String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(name), StandardCharsets.UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
