package hardpoint.lab.javac;

import hardpoint.assembly.UserError;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The JDK's compiler, run in this process.
 *
 * @param sourcePath where to look for classes that the given files use
 */
public record Javac(List<Path> classPath, List<Path> sourcePath, List<Processor> processors) {
    /** A project's pom has the same, so that Maven gives the same class files. */
    private static final List<String> OPTIONS =
            List.of("--release", "17", "-g", "-XDstringConcat=inline", "-nowarn", "-Xmaxerrs", "20");

    /** @param owner what the files belong to, for the error that carries the compiler's message */
    public void compile(List<Path> files, Path output, Path owner) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UserError("cannot compile " + owner + ": the Java in " + System.getProperty("java.home")
                    + " has no compiler; set JAVA_HOME to a JDK");
        }
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
            manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(output)));
            JavaCompiler.CompilationTask task = compiler.getTask(
                    messages,
                    manager,
                    null,
                    OPTIONS,
                    null,
                    files.stream().map(SourceFile::new).toList());
            task.setProcessors(processors);
            if (!task.call()) {
                throw new UserError(
                        owner + " does not compile:\n" + messages.toString().strip());
            }
        } catch (IOException problem) {
            throw UserError.cannot("compile", owner, problem);
        }
    }

    /** Takes what javac would refuse: a byte order mark, and the comments of old robots, which are often not UTF-8. */
    public static String text(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    private static final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        SourceFile(Path file) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            text = text(file);
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
