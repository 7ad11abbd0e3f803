package hardpoint.assembly.jar;

import hardpoint.assembly.ReservedNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Finds what would stop a robot's classes from loading, or get the robot banned. */
final class SandboxCheck {
    /**
     * What a class does and may not.
     *
     * @param method where it does so; empty if it is the class as a whole
     */
    record Violation(ShadedClass shaded, String method, String problem) {}

    private final Map<String, ShadedClass> classes;
    private final ProvidedClasses provided;
    private final Map<String, Set<String>> hierarchies = new HashMap<>();

    SandboxCheck(Map<String, ShadedClass> classes, ProvidedClasses provided) {
        this.classes = classes;
        this.provided = provided;
    }

    Optional<Violation> firstViolation() {
        return classes.values().stream()
                .flatMap(shaded -> violation(shaded).stream())
                .findFirst();
    }

    private Optional<Violation> violation(ShadedClass shaded) {
        for (Map.Entry<Call, String> call : shaded.calls.entrySet()) {
            Optional<String> reason = refusal(call.getKey(), shaded.isFromPlugin());
            if (reason.isPresent()) {
                return Optional.of(
                        new Violation(shaded, call.getValue(), "calls " + call.getKey() + ", " + reason.get()));
            }
        }
        return problem(shaded).map(problem -> new Violation(shaded, "", problem));
    }

    private Optional<String> problem(ShadedClass shaded) {
        if (shaded.version > Opcodes.V17) {
            return Optional.of(
                    "is compiled for a Java newer than 17, which robots target; compile it with --release 17");
        }
        if (shaded.hasNativeMethod) {
            return Optional.of("has a native method, which is not allowed in a robot");
        }
        return ReservedNames.classProblem(shaded.name.replace('/', '.'))
                .map(cause -> "must move to another package: " + cause)
                .or(() -> shaded.classes.stream()
                        .flatMap(name -> problemWith(name, shaded.isFromPlugin()).stream())
                        .findFirst());
    }

    private Optional<String> problemWith(String name, boolean inPlugin) {
        if (classes.containsKey(name)) {
            return Optional.empty();
        }
        return provided.contains(name)
                ? SandboxRules.forClass(name, inPlugin).map(reason -> "uses " + Renames.shown(name) + ", " + reason)
                : Optional.of("needs " + Renames.shown(name) + ", which is not in the plugin or in one that it depends"
                        + " on; shade the library into the plugin's JAR");
    }

    private Optional<String> refusal(Call call, boolean inPlugin) {
        if (call.owner().startsWith("[")) {
            return Optional.empty();
        }
        if (provided.contains(call.owner())) {
            return SandboxRules.forOwner(call.owner(), inPlugin).or(() -> inheritedRefusal(call, inPlugin));
        }
        if (hasOwnCode(call.owner(), call.signature())) {
            return Optional.empty();
        }
        return Renames.isReplacement(call.owner())
                ? Optional.of("which a robot's logging does not offer")
                : inheritedRefusal(call, inPlugin);
    }

    /** A call names the class of the variable, which may be far below the class that the rule is about. */
    private Optional<String> inheritedRefusal(Call call, boolean inPlugin) {
        Set<String> types = call.isConstructor() ? Set.of(call.owner()) : hierarchy(call.owner());
        return SandboxRules.forMethod(types, call.signature(), inPlugin);
    }

    /** Whether the method is one of the robot's, and so is checked by itself. */
    private boolean hasOwnCode(String owner, String signature) {
        return hierarchy(owner).stream()
                .map(classes::get)
                .anyMatch(shaded -> shaded != null && shaded.methods.contains(signature));
    }

    /** A class and all that it extends or implements. */
    private Set<String> hierarchy(String name) {
        return hierarchies.computeIfAbsent(name, key -> {
            Set<String> types = new HashSet<>();
            addHierarchy(name, types);
            return types;
        });
    }

    private void addHierarchy(String name, Set<String> types) {
        if (types.add(name)) {
            ShadedClass shaded = classes.get(name);
            List<String> supertypes = shaded != null
                    ? shaded.supertypes
                    : provided.contains(name) ? provided.supertypes(name) : List.of();
            supertypes.forEach(supertype -> addHierarchy(supertype, types));
        }
    }
}
