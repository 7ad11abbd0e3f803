package hardpoint.assembly.jar;

import com.android.tools.r8.ByteDataView;
import com.android.tools.r8.ClassFileConsumer;
import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.CompilationMode;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import com.google.common.base.Throwables;
import hardpoint.assembly.UserError;
import hardpoint.assembly.wiring.GeneratedWiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Has R8 remove the plugins' methods, fields and classes that the robot cannot reach. It optimises nothing. */
final class Shrinker {
    private static final String WIRING = GeneratedWiring.CLASS_NAME.replace('.', '/');
    private static final List<String> RULES = List.of(
            "-dontoptimize",
            "-dontobfuscate",
            // The sandbox check reports the missing classes that still matter.
            "-dontwarn",
            "-keepattributes SourceFile,LineNumberTable,LocalVariableTable",
            "-keepattributes InnerClasses,EnclosingMethod,PermittedSubclasses",
            "-keep class " + GeneratedWiring.CLASS_NAME + " { *; }",
            // What is reached stays as it is.
            "-keep,allowshrinking class ** { *; }",
            // EnumSet, EnumMap and valueOf call this by reflection.
            "-keepclassmembers enum ** { public static **[] values(); }");
    /** Serialization uses members that no code names, and its version number depends on all of them. */
    private static final String SERIALIZATION_RULE =
            "-keepclassmembers class ** implements java.io.Serializable { *; }";

    private static final Set<String> SERIALIZERS = Set.of("java/io/ObjectInputStream", "java/io/ObjectOutputStream");

    private final Map<String, byte[]> output = new ConcurrentHashMap<>();
    private final CallGraph graph = new CallGraph();

    private Shrinker(Map<String, ShadedClass> classes, ProvidedClasses provided, List<String> rules) {
        R8Command.Builder command = R8Command.builder(new Quiet())
                .setMode(CompilationMode.DEBUG)
                .setDisableDesugaring(true)
                .addProguardConfiguration(rules, Origin.unknown())
                .setKeptGraphConsumer((source, target, kind) -> graph.add(source, target))
                .setProgramConsumer(new Output());
        Map<String, byte[]> untouched = new HashMap<>();
        classes.forEach((name, shaded) -> {
            if (shaded.isFromPlugin() || name.equals(WIRING)) {
                command.addClassProgramData(shaded.bytes, Origin.unknown());
            } else {
                untouched.put("L" + name + ";", shaded.bytes);
            }
            shaded.classes.forEach(other -> addProvided(other, provided, untouched));
        });
        try {
            R8.run(command.addLibraryResourceProvider(new Library(untouched)).build());
        } catch (CompilationFailedException problem) {
            throw new UserError(
                    "cannot remove the plugins' unused code: "
                            + Throwables.getRootCause(problem).getMessage(),
                    problem);
        }
    }

    static Shrinker run(Map<String, ShadedClass> classes, ProvidedClasses provided) {
        Shrinker shrinker = new Shrinker(classes, provided, RULES);
        if (!shrinker.serializes()) {
            return shrinker;
        }
        List<String> rules = new ArrayList<>(RULES);
        rules.add(SERIALIZATION_RULE);
        return new Shrinker(classes, provided, rules);
    }

    /** R8 reads every class that it is given, so it gets only those of the JDK that the robot names or inherits from. */
    private static void addProvided(String name, ProvidedClasses provided, Map<String, byte[]> byDescriptor) {
        if (provided.contains(name) && !byDescriptor.containsKey("L" + name + ";")) {
            byDescriptor.put("L" + name + ";", provided.bytes(name));
            provided.supertypes(name).forEach(supertype -> addProvided(supertype, provided, byDescriptor));
        }
    }

    private boolean serializes() {
        return output.values().stream()
                .flatMap(bytes -> new ShadedClass(bytes, List.of(), name -> true, false).calls.keySet().stream())
                .anyMatch(call -> call.isConstructor() && SERIALIZERS.contains(call.owner()));
    }

    /** What is left of a plugin's class. */
    Optional<byte[]> bytes(String name) {
        return Optional.ofNullable(output.get(name));
    }

    List<String> callChain(Set<String> parts, String className, String method) {
        return graph.chain(parts, className, method);
    }

    private final class Output implements ClassFileConsumer {
        @Override
        public void accept(ByteDataView data, String descriptor, DiagnosticsHandler handler) {
            output.put(Type.getType(descriptor).getInternalName(), data.copyByteData());
        }

        @Override
        public void finished(DiagnosticsHandler handler) {}
    }

    private record Library(Map<String, byte[]> byDescriptor) implements ClassFileResourceProvider {
        @Override
        public Set<String> getClassDescriptors() {
            return byDescriptor.keySet();
        }

        @Override
        public @Nullable ProgramResource getProgramResource(String descriptor) {
            byte[] bytes = byDescriptor.get(descriptor);
            return bytes == null
                    ? null
                    : ProgramResource.fromBytes(Origin.unknown(), ProgramResource.Kind.CF, bytes, Set.of(descriptor));
        }
    }

    /** R8 prints by default. An error comes back as an exception too. */
    private static final class Quiet implements DiagnosticsHandler {
        @Override
        public void error(Diagnostic error) {}

        @Override
        public void warning(Diagnostic warning) {}

        @Override
        public void info(Diagnostic info) {}
    }
}
