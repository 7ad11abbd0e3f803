package hardpoint.lab.page;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Bytes in a page, which it inflates only when it needs them. */
public record Block(String id, byte[] gzipped) {
    public static Block of(String id, byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes, 1 << 16)) {
            out.write(content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Block(id, bytes.toByteArray());
    }

    public String base64() {
        return Base64.getEncoder().encodeToString(gzipped);
    }
}
