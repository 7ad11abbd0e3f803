package hardpoint.lab.replay;

import com.google.common.collect.Maps;
import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * A folder of what earlier replays worked out. An entry is a list of blocks, and is found only by the code and the Java
 * that wrote it, and only while it is whole. Whatever goes wrong, the work is merely done again.
 */
public final class ReplayCache implements AutoCloseable {

    private static final long DEFAULT_LIMIT = 1L << 30;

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
        StringJoiner code = new StringJoiner(" ");
        List.of("java.vm.vendor", "java.runtime.version", "os.arch")
                .forEach(name -> code.add(System.getProperty(name)));
        for (Path jar : UserFiles.list(libraries, ".jar")) {
            code.add(
                    UserFiles.stem(jar).startsWith("hardpoint")
                            ? checksum(jar)
                            : Long.toString(jar.toFile().length()));
        }
        return new ReplayCache(folder, checksum(code.toString()), DEFAULT_LIMIT);
    }

    static String checksum(Path file) {
        try {
            return checksum(map(file));
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    static String checksum(String text) {
        return checksum(StandardCharsets.UTF_8.encode(text));
    }

    /** Two different CRCs and the length. A cryptographic hash of recordings would take as long as their replay. */
    private static String checksum(ByteBuffer bytes) {
        Checksum first = new CRC32();
        Checksum second = new CRC32C();
        first.update(bytes.duplicate());
        second.update(bytes.duplicate());
        return Long.toHexString(first.getValue() << Integer.SIZE | second.getValue()) + "-" + bytes.remaining();
    }

    private static ByteBuffer map(Path file) throws IOException {
        try (FileChannel in = FileChannel.open(file)) {
            return in.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(in.size(), Integer.MAX_VALUE));
        }
    }

    static byte[] bytesOf(ByteBuffer block) {
        byte[] bytes = new byte[block.remaining()];
        block.get(block.position(), bytes);
        return bytes;
    }

    /** The entry for a key, which is made and kept if there is none. The key sums up the files that it is made from. */
    <T> Optional<T> get(
            Supplier<String> key,
            Supplier<Optional<T>> make,
            Function<T, List<ByteBuffer>> encode,
            Function<List<ByteBuffer>, T> decode) {

        String before = key.get();
        Path file = folder.resolve(before + "-" + code);
        return read(file).map(decode).or(() -> {
            Optional<T> made = make.get();
            // Those files may have been replaced meanwhile.
            made.filter(unused -> key.get().equals(before)).ifPresent(entry -> write(file, encode.apply(entry)));
            return made;
        });
    }

    private Optional<List<ByteBuffer>> read(Path file) {
        try {
            ByteBuffer in = map(file);
            if (in.remaining() < Integer.BYTES || in.getInt() != seal(file, in)) {
                return Optional.empty();
            }
            bytesInUse.addAndGet(in.limit());
            file.toFile().setLastModified(System.currentTimeMillis());
            List<ByteBuffer> blocks = new ArrayList<>();
            while (in.hasRemaining()) {
                int length = in.getInt();
                blocks.add(in.slice(in.position(), length));
                in.position(in.position() + length);
            }
            return Optional.of(blocks);
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** A run that needs more than the limit keeps its first entries, or each would push out one that it needs next. */
    private void write(Path file, List<ByteBuffer> blocks) {
        long size = Integer.BYTES
                + blocks.stream()
                        .mapToLong(block -> Integer.BYTES + block.remaining())
                        .sum();
        if (bytesInUse.addAndGet(size) > limit) {
            return;
        }
        ByteBuffer entry = ByteBuffer.allocate((int) size).position(Integer.BYTES);
        blocks.forEach(block -> entry.putInt(block.remaining()).put(block));
        entry.putInt(0, seal(file, entry.position(Integer.BYTES)));
        try {
            UserFiles.write(file, out -> out.write(entry.array()));
        } catch (UserError unwritable) {
            // The next run does the work again.
        }
    }

    /** It covers the name too, so that one entry cannot pass for another. */
    private static int seal(Path file, ByteBuffer content) {
        Checksum sum = new CRC32C();
        sum.update(StandardCharsets.UTF_8.encode(String.valueOf(file.getFileName())));
        sum.update(content.duplicate());
        return (int) sum.getValue();
    }

    /** Deletes the entries that were used longest ago, until the rest are within the limit. */
    @Override
    public void close() {
        // Another run may use an entry while these are sorted, so each date is read once.
        List<File> files = List.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]));
        Map<File, Long> used = Maps.toMap(files, File::lastModified);
        long total = 0;
        for (File file : files.stream()
                .sorted(Comparator.comparing(each -> -used.getOrDefault(each, 0L)))
                .toList()) {
            total += file.length();
            if (total > limit) {
                file.delete();
            }
        }
    }
}
