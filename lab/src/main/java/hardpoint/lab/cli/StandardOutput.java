package hardpoint.lab.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Where results go. It keeps the cause of a failed write, which {@code System.out} would swallow. */
final class StandardOutput {
    /** What a shell reports for a program whose reader, such as {@code head}, has seen enough. */
    private static final int READER_GONE = 141;

    private final PrintWriter writer;
    private @Nullable IOException failure;

    StandardOutput() {
        FilterOutputStream watched = new FilterOutputStream(new FileOutputStream(FileDescriptor.out)) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                try {
                    out.write(bytes, offset, length);
                } catch (IOException problem) {
                    failure = problem;
                }
            }
        };
        writer = new PrintWriter(watched, true, Charset.defaultCharset());
    }

    PrintWriter writer() {
        return writer;
    }

    /** Returns the exit code to end with, which is not 0 if any of the results were lost. */
    int finish(int exitCode) {
        writer.flush();
        if (failure == null) {
            return exitCode;
        }
        boolean readerGone = "Broken pipe".equals(failure.getMessage());
        if (!readerGone) {
            System.err.println("cannot write to standard output: " + failure.getMessage());
        }
        int lost = readerGone ? READER_GONE : Main.BAD_INPUT;
        return exitCode == 0 ? lost : exitCode;
    }
}
