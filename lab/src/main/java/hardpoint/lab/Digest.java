package hardpoint.lab;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Short names for contents: the first 128 bits of SHA-256. */
public final class Digest {
    private static final HashFunction SHA = Hashing.sha256();
    private static final int CHARACTERS = 32;

    private Digest() {}

    public static String ofFile(Path file) {
        try {
            return MoreFiles.asByteSource(file).hash(SHA).toString().substring(0, CHARACTERS);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    public static String ofText(String text) {
        return SHA.hashString(text, StandardCharsets.UTF_8).toString().substring(0, CHARACTERS);
    }
}
