package hardpoint.assembly;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** A fault in what the user gave us. Its message is all that they see, so it names the place and the cause. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    /** For example: "cannot read x.toml: no such file". */
    public static UserError cannot(String action, Path file, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            reason = cause.getMessage() + " is not a folder";
        } else if (cause instanceof CharacterCodingException) {
            reason = "it is not UTF-8 text; save it as UTF-8";
        } else {
            reason = Objects.requireNonNullElse(cause.getMessage(), "it ends too soon");
        }
        return new UserError("cannot " + action + " " + file + ": " + reason, cause);
    }
}
