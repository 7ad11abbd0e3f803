package hardpoint.lab.javac;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import hardpoint.assembly.UserError;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, run in this process. It runs no code but that of the given processors. */
public record Javac(int release, List<Path> classPath, List<Processor> processors) {
    /** A project's pom has the same, so that Maven gives the same class files. */
    private static final String OPTIONS = "--release %d -g -XDstringConcat=inline -nowarn -Xmaxerrs 10000";

    private static final int ERRORS_TO_SHOW = 20;

    /** Leaves out the module descriptor that Eclipse adds, since robots and plugins are no modules. */
    public static boolean isSource(Path file) {
        return file.toString().endsWith(".java") && !file.endsWith("module-info.java");
    }

    /** The syntax trees, as far as each file has one. */
    public static Iterable<? extends CompilationUnitTree> parse(List<Path> files) {
        try {
            return files.isEmpty()
                    ? List.of()
                    : ((JavacTask) compiler()
                                    .getTask(null, null, error -> {}, List.of("-proc:none"), null, read(files)))
                            .parse();
        } catch (IOException problem) {
            throw UserError.cannot("read", files.get(0), problem);
        }
    }

    /** Returns the compiler's errors, by file. */
    public ListMultimap<Path, String> compile(List<Path> files, Path output) {
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = compiler().getStandardFileManager(messages, null, null)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(output)));
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            // Without this, javac starts any compiler plugin that a JAR on the class path declares.
            manager.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
            if (!files.isEmpty()) {
                List<String> options = List.of(OPTIONS.formatted(release).split(" "));
                JavaCompiler.CompilationTask task =
                        compiler().getTask(Writer.nullWriter(), manager, messages, options, null, read(files));
                task.setProcessors(processors);
                task.call();
            }
        } catch (IOException problem) {
            throw UserError.cannot("compile into", output, problem);
        }
        return messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .collect(ImmutableListMultimap.toImmutableListMultimap(
                        error -> error.getSource() instanceof SourceFile source ? source.file : files.get(0),
                        Object::toString));
    }

    public static String failure(Object owner, Collection<String> errors) {
        return owner + " does not compile:\n"
                + errors.stream().limit(ERRORS_TO_SHOW).collect(Collectors.joining("\n"));
    }

    private static JavaCompiler compiler() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UserError(
                    "the Java in " + System.getProperty("java.home") + " has no compiler; set JAVA_HOME to a JDK");
        }
        return compiler;
    }

    private static List<SourceFile> read(List<Path> files) {
        return files.stream().map(SourceFile::new).toList();
    }

    /** Takes what javac would refuse: any encoding, and a file that is not named after its class. */
    private static final class SourceFile extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        SourceFile(Path file) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            text = SourceTree.text(SourceTree.bytes(file));
        }

        @Override
        public String getName() {
            return SourceTree.fromWorkingFolder(file).toString();
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind other) {
            return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, other);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
