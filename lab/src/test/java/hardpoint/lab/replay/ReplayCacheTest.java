package hardpoint.lab.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCacheTest {
    private static final long ROOMY = 1 << 30;

    @TempDir
    private Path folder;

    private static void write(ReplayCache cache, String key, String text) {
        get(cache, key, Optional.of(text));
    }

    private static Optional<String> read(ReplayCache cache, String key) {
        return get(cache, key, Optional.empty());
    }

    private static Optional<String> get(ReplayCache cache, String key, Optional<String> made) {
        return cache.get(
                () -> key,
                () -> made,
                text -> List.of(StandardCharsets.UTF_8.encode(text)),
                blocks -> StandardCharsets.UTF_8.decode(blocks.get(0)).toString());
    }

    @Test
    void anEntryIsGoneOnceOneOfHardpointsJarsChanges() throws IOException {
        Path libraries = Files.createDirectory(folder.resolve("lib"));
        Files.writeString(libraries.resolve("hardpoint-kernel.jar"), "old");
        write(ReplayCache.of(folder, libraries), "key", "text");
        assertThat(read(ReplayCache.of(folder, libraries), "key")).contains("text");

        Files.writeString(libraries.resolve("hardpoint-kernel.jar"), "new");

        assertThat(read(ReplayCache.of(folder, libraries), "key")).isEmpty();
    }

    @Test
    void anEntryThatIsChangedCutOffOrRenamedIsNotRead() throws IOException {
        ReplayCache cache = new ReplayCache(folder, "code", ROOMY);
        write(cache, "key", "text");
        Path file = folder.resolve("key-code");
        byte[] whole = Files.readAllBytes(file);
        Files.copy(file, folder.resolve("other-code"));
        assertThat(read(cache, "other")).isEmpty();

        for (int index = 0; index < whole.length; index++) {
            byte[] changed = whole.clone();
            changed[index] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, index))) {
                Files.write(file, damaged);
                assertThat(read(cache, "key")).isEmpty();
            }
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsNoError() throws IOException {
        try (ReplayCache cache = new ReplayCache(Files.createFile(folder.resolve("file")), "code", ROOMY)) {
            write(cache, "key", "text");
            assertThat(read(cache, "key")).isEmpty();
        }
    }

    @Test
    void writersAtOnceLeaveWholeEntries() {
        IntStream.range(0, 100).parallel().forEach(writer -> {
            ReplayCache cache = new ReplayCache(folder, "code", ROOMY);
            String text = "text".repeat(10_000);
            write(cache, "key", text);
            assertThat(read(cache, "key")).contains(text);
        });
        assertThat(UserFiles.list(folder, "")).hasSize(1);
    }

    @Test
    void aRunWritesNoMoreThanTheLimitAndTheLongestUnusedEntryMakesRoom() throws IOException {
        String half = "x".repeat(40);
        try (ReplayCache cache = new ReplayCache(folder, "code", 100)) {
            List.of("a", "b", "c").forEach(key -> write(cache, key, half));
            assertThat(UserFiles.list(folder, "")).map(UserFiles::stem).containsExactly("a-code", "b-code");
        }
        Files.setLastModifiedTime(folder.resolve("a-code"), FileTime.fromMillis(0));
        Files.setLastModifiedTime(folder.resolve("b-code"), FileTime.fromMillis(10_000));

        try (ReplayCache cache = new ReplayCache(folder, "code", 100)) {
            assertThat(read(cache, "a")).isPresent();
            write(cache, "c", half);
        }

        assertThat(UserFiles.list(folder, "")).map(UserFiles::stem).containsExactly("a-code", "c-code");
    }
}
