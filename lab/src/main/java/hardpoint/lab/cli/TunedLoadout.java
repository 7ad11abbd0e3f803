package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.text.Prose;
import hardpoint.lab.tune.TuningResult;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a tuned loadout goes, and what it says. */
final class TunedLoadout {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The loadout to write (default: a new LOADOUT-tuned.toml).")
    private @Nullable Path file;

    /** Settles the file before any work is done, so that a bad choice does not waste it. */
    Path target(Path base) {
        Path target = file != null
                ? file
                : IntStream.iterate(1, copy -> copy + 1)
                        .mapToObj(copy ->
                                Path.of(UserFiles.stem(base) + "-tuned" + (copy == 1 ? "" : "-" + copy) + ".toml"))
                        .filter(Files::notExists)
                        .findFirst()
                        .orElseThrow();
        if (Files.exists(target)) {
            throw new UserError(target + " already exists; give --out a new file");
        }
        return target.toAbsolutePath().normalize();
    }

    /** Writes the settings over the base if the data kept apart favours them, and says what was found. */
    static void conclude(Path target, String extended, TuningResult result, PrintWriter out) {
        Map<String, Object> loadout = new LinkedHashMap<>(Map.of("extends", extended));
        if (result.looksBetter()) {
            loadout.putAll(result.changes());
        }
        String text = TomlText.document(loadout);
        UserFiles.writeText(target, text);
        text.lines().forEach(out::println);
        out.println();
        result.notes().forEach(out::println);
        out.println(Prose.wrap("A has the new settings, and B the old. Figures are " + result.meaning() + "."));
        out.println(Prose.wrap(result.gain().inWords()));
        out.println(
                result.gain().confirmsGain()
                        ? "The gain is confirmed."
                        : result.looksBetter()
                                ? "The gain is not confirmed: it may be luck."
                                : "There is no gain, so the loadout keeps its settings.");
        out.println(target);
    }
}
