package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.assembly.loadout.LoadoutFiles;
import hardpoint.assembly.loadout.TomlText;
import hardpoint.lab.text.Prose;
import hardpoint.lab.tune.TuningResult;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that improves one part of a loadout, and writes a loadout that has the result. */
abstract class PartCommand extends LabCommand {
    @Parameters(index = "0", paramLabel = "LOADOUT", description = LoadoutOptions.LOADOUT_HELP)
    String loadout;

    @Parameters(index = "1", paramLabel = "PLUGIN", description = "One of its parts, by the name that it has there.")
    String part;

    @Option(names = "--recordings", paramLabel = "DIR", description = SampleRecordings.HELP)
    @Nullable
    Path recordings;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The loadout to write (default: a new LOADOUT-tuned.toml).")
    private @Nullable Path file;

    /** Writes the settings over the base if the data kept apart favours them, and says what was found. */
    final int improve(LoadoutFiles files, Supplier<TuningResult> search) {
        // The file is settled before any work is done, so that a bad choice does not waste it.
        Path target = target(files.find(loadout).orElseThrow());
        TuningResult result = search.get();
        Map<String, Object> tuned = new LinkedHashMap<>(Map.of("extends", files.reference(loadout, target)));
        if (result.looksBetter()) {
            tuned.putAll(result.changes());
        }
        String text = TomlText.document(tuned);
        UserFiles.writeText(target, text);
        PrintWriter out = out();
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
        return 0;
    }

    private Path target(Path base) {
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
}
