package hardpoint.lab.page;

import hardpoint.assembly.UserFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Bytes in a page, which it inflates only when it needs them. */
public record Block(String id, byte[] gzipped) {
    public static byte[] gzip(UserFiles.Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes, 1 << 16)) {
            content.writeTo(out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    public String base64() {
        return Base64.getEncoder().encodeToString(gzipped);
    }
}
