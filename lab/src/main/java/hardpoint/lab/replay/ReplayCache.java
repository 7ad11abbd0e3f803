package hardpoint.lab.replay;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * A folder of what earlier replays worked out. An entry is found only by the code and the Java that wrote it, and only
 * while it is whole. Whatever goes wrong, the work is merely done again.
 */
public final class ReplayCache implements AutoCloseable {
    private static final long DEFAULT_LIMIT = 1L << 30;
    private static final int CHUNK = 1 << 16;

    private record Entry(File file, long used, long bytes) {}

    private final Path folder;
    private final String code;
    private final long limit;
    private final AtomicLong bytesInUse = new AtomicLong();

    /**
     * @param code differs whenever the same input could give another entry
     * @param limit in bytes
     */
    public ReplayCache(Path folder, String code, long limit) {
        this.folder = folder;
        this.code = code;
        this.limit = limit;
    }

    /** @param libraries the folder of Hardpoint's own JARs and of those that it uses */
    public static ReplayCache of(Path folder, Path libraries) {
        StringBuilder code = new StringBuilder();
        for (String property : List.of("java.vm.vendor", "java.runtime.version", "os.arch")) {
            code.append(System.getProperty(property)).append(' ');
        }
        for (Path jar : UserFiles.list(libraries, ".jar")) {
            File file = jar.toFile();
            code.append(file.getName().startsWith("hardpoint") ? checksum(jar) : file.length())
                    .append(' ');
        }
        return new ReplayCache(folder, checksum(code.toString()), DEFAULT_LIMIT);
    }

    /** Two different CRCs and the length. A cryptographic hash of recordings would take as long as their replay. */
    static String checksum(Path file) {
        try (FileChannel in = FileChannel.open(file)) {
            Checksums sums = new Checksums();
            ByteBuffer chunk = ByteBuffer.allocateDirect(CHUNK);
            while (in.read(chunk.clear()) >= 0) {
                sums.add(chunk.flip());
            }
            return sums.toString();
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    static String checksum(String text) {
        Checksums sums = new Checksums();
        sums.add(StandardCharsets.UTF_8.encode(text));
        return sums.toString();
    }

    private static final class Checksums {
        private final Checksum first = new CRC32();
        private final Checksum second = new CRC32C();
        private long length;

        void add(ByteBuffer bytes) {
            length += bytes.remaining();
            first.update(bytes.duplicate());
            second.update(bytes);
        }

        @Override
        public String toString() {
            return Long.toHexString(first.getValue() << Integer.SIZE | second.getValue()) + "-" + length;
        }
    }

    /** The bytes that were written under a key, joined, in a buffer that is backed by an array. */
    Optional<ByteBuffer> read(String key) {
        Path file = fileOf(key);
        try {
            long size = Files.size(file);
            if (size < Integer.BYTES || size > limit || !Files.isRegularFile(file)) {
                return Optional.empty();
            }
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            if (bytes.remaining() != size || bytes.getInt() != seal(file, List.of(bytes))) {
                return Optional.empty();
            }
            bytesInUse.addAndGet(size);
            file.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(bytes);
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** A run that needs more than the limit keeps its first entries, or each would push out one that it needs next. */
    void write(String key, List<ByteBuffer> content) {
        long size = Integer.BYTES
                + content.stream().mapToLong(ByteBuffer::remaining).sum();
        if (bytesInUse.addAndGet(size) > limit) {
            return;
        }
        Path file = fileOf(key);
        try {
            UserFiles.write(file, out -> {
                out.write(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(seal(file, content))
                        .array());
                for (ByteBuffer part : content) {
                    out.write(part.array(), part.arrayOffset() + part.position(), part.remaining());
                }
            });
        } catch (UserError unwritable) {
            // The next run does the work again.
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(key + "-" + code);
    }

    /** It covers the name too, so that one entry cannot pass for another. */
    private static int seal(Path file, List<ByteBuffer> content) {
        Checksum sum = new CRC32C();
        sum.update(String.valueOf(file.getFileName()).getBytes(StandardCharsets.UTF_8));
        for (ByteBuffer part : content) {
            sum.update(part.duplicate());
        }
        return (int) sum.getValue();
    }

    /** Deletes the entries that were used longest ago, until the rest are within the limit. */
    @Override
    public void close() {
        File[] files = Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
        List<Entry> newestFirst = Arrays.stream(files)
                .map(file -> new Entry(file, file.lastModified(), file.length()))
                .sorted(Comparator.comparingLong(Entry::used).reversed())
                .toList();
        long total = 0;
        for (Entry entry : newestFirst) {
            total += entry.bytes;
            if (total > limit) {
                entry.file.delete();
            }
        }
    }
}
