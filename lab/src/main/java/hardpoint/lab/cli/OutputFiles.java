package hardpoint.lab.cli;

import hardpoint.assembly.UserError;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Keeps a command from writing over one of its inputs, over another of its outputs or over a file of another kind. */
final class OutputFiles {
    /** In every command, these are the options that name a file to write. */
    private static final Set<String> OUTPUT_OPTIONS = Set.of("--out", "--csv", "--html", "--store");

    private static final int SAMPLE_BYTES = 512;

    private record NamedFile(String argument, Path path) {
        boolean isOutput() {
            return OUTPUT_OPTIONS.contains(argument);
        }
    }

    private OutputFiles() {}

    /** Refuses a command line on which an output is the same file as any other argument, defaults included. */
    static void refuseOverlaps(CommandSpec command) {
        List<NamedFile> files = command.args().stream()
                .flatMap(OutputFiles::filesOf)
                // A folder can be read from and written to, and a device holds nothing.
                .filter(file -> Files.isRegularFile(file.path) || (file.isOutput() && !Files.exists(file.path)))
                .toList();
        for (NamedFile output : files.stream().filter(NamedFile::isOutput).toList()) {
            for (NamedFile other : files) {
                if (!other.argument.equals(output.argument) && same(output.path, other.path)) {
                    throw new UserError("%s %s and %s %s are the same file; give each its own"
                            .formatted(output.argument, output.path, other.argument, other.path));
                }
            }
        }
    }

    /** Lets a text file replace only one that begins as it does, or text under one of its usual endings. */
    static void refuseOtherKind(Path file, String start, String... endings) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String sample = new String(in.readNBytes(SAMPLE_BYTES), StandardCharsets.ISO_8859_1);
            String name = file.toRealPath().toString().toLowerCase(Locale.ROOT);
            boolean usualText = Stream.of(endings).anyMatch(name::endsWith) && sample.indexOf(0) < 0;
            if (!sample.isEmpty() && !sample.startsWith(start) && !usualText) {
                throw new UserError(file + " exists and is no " + endings[0]
                        + " file, so it is not replaced; choose another name, or delete it first");
            }
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    /** Sees through links and other spellings of a path, also of one that does not exist yet. */
    static boolean same(Path one, Path other) {
        try {
            return one.toFile().getCanonicalFile().equals(other.toFile().getCanonicalFile())
                    || Files.isSameFile(one, other);
        } catch (IOException eitherIsMissing) {
            return false;
        }
    }

    private static Stream<NamedFile> filesOf(ArgSpec argument) {
        String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
        Object value = argument.getValue();
        Stream<?> values = value instanceof Collection<?> many ? many.stream() : Stream.ofNullable(value);
        // Loadouts, leagues and robots come as text, since they may be names.
        return values.filter(one -> one instanceof Path || (one instanceof String text && new File(text).isFile()))
                .map(one -> new NamedFile(name, Path.of(one.toString())));
    }
}
