package hardpoint.assembly.jar;

import hardpoint.assembly.UserError;
import hardpoint.assembly.jar.SandboxCheck.Violation;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the classes that a robot can reach, and refuses any that would stop it from loading or get it banned. */
final class Linker {
    private final List<ClassSource> sources;
    private final Map<String, byte[]> generated;
    private final Set<String> parts;
    private final ProvidedClasses provided = new ProvidedClasses();

    /**
     * @param generated classes by internal name, from which all others are reached
     * @param parts the internal names of the extensions' classes
     */
    Linker(List<ClassSource> sources, Map<String, byte[]> generated, Set<String> parts) {
        this.sources = sources;
        this.generated = generated;
        this.parts = parts;
    }

    /** The JAR's classes and notices, by path. Shrinking takes seconds, so it is done only where it could help. */
    SortedMap<String, byte[]> link() throws IOException {
        Map<String, ShadedClass> whole = reachable(this::read);
        Optional<Violation> violation = new SandboxCheck(whole, provided).firstViolation();
        if (violation.isEmpty()) {
            return entries(whole);
        }
        ShadedClass offender = violation.get().shaded();
        if (!offender.isFromPlugin() || parts.contains(offender.name)) {
            throw refusal(violation.get(), List.of());
        }
        Shrinker shrinker = Shrinker.run(whole, provided);
        Map<String, ShadedClass> shrunk = reachable(name -> Optional.ofNullable(whole.get(name))
                .flatMap(shaded -> shaded.isFromPlugin()
                        ? shrinker.bytes(name).map(bytes -> shade(name, bytes, shaded.sources))
                        : Optional.of(shaded)));
        new SandboxCheck(shrunk, provided).firstViolation().ifPresent(left -> {
            throw refusal(left, shrinker.callChain(parts, left.shaded().name, left.method()));
        });
        return entries(shrunk);
    }

    /** Nearest first. A class that cannot be found is left for the check to report. */
    private Map<String, ShadedClass> reachable(Function<String, Optional<ShadedClass>> finder) {
        Map<String, ShadedClass> classes = new LinkedHashMap<>();
        Deque<String> queue = new ArrayDeque<>(new TreeSet<>(generated.keySet()));
        Set<String> seen = new HashSet<>(queue);
        while (!queue.isEmpty()) {
            String name = queue.remove();
            finder.apply(name).ifPresent(shaded -> {
                classes.put(name, shaded);
                shaded.classes.stream()
                        .filter(other -> seen.add(other) && !provided.contains(other))
                        .forEach(queue::add);
            });
        }
        return classes;
    }

    private Optional<ShadedClass> read(String name) {
        String file = Renames.inSource(name);
        List<ClassSource> holders =
                sources.stream().filter(source -> source.hasClass(file)).toList();
        List<byte[]> copies = new ArrayList<>();
        holders.forEach(source -> copies.add(source.readClass(file)));
        Optional.ofNullable(generated.get(name)).ifPresent(copies::add);
        if (copies.stream().anyMatch(other -> !Arrays.equals(other, copies.get(0)))) {
            Stream<String> places = Stream.concat(
                    holders.stream().map(source -> source.name),
                    generated.containsKey(name) ? Stream.of("the loadout's name") : Stream.empty());
            throw new UserError("two different classes are named " + Renames.shown(name) + ": in "
                    + places.collect(Collectors.joining(" and in ")));
        }
        return copies.stream().findFirst().map(bytes -> shade(name, bytes, holders));
    }

    private ShadedClass shade(String name, byte[] bytes, List<ClassSource> holders) {
        try {
            return new ShadedClass(
                    bytes,
                    holders,
                    other -> provided.contains(other) || sources.stream().anyMatch(source -> source.hasClass(other)),
                    isUsersOwn(name));
        } catch (IllegalArgumentException | IndexOutOfBoundsException problem) {
            throw new UserError(describe(name, holders) + " is not a readable class file", problem);
        }
    }

    /** Whether a class is in or below the package of a part that Hardpoint does not ship, and so may be debugged. */
    private boolean isUsersOwn(String name) {
        return !name.startsWith("hardpoint/")
                && parts.stream().anyMatch(part -> name.startsWith(part.substring(0, part.lastIndexOf('/') + 1)));
    }

    private static UserError refusal(Violation violation, List<String> chain) {
        String message = describe(violation.shaded().name, violation.shaded().sources) + " " + violation.problem();
        return new UserError(
                chain.size() < 2
                        ? message
                        : message + "\nIt is reached through\n  " + String.join("\n  ", chain)
                                + "\nReplace one of these calls by another method, or by code of your own.");
    }

    private static String describe(String name, List<ClassSource> holders) {
        String source = holders.isEmpty() ? "" : (holders.get(0).plugin ? "plugin " : "") + holders.get(0).name + ": ";
        return source + "class " + Renames.shown(name);
    }

    private SortedMap<String, byte[]> entries(Map<String, ShadedClass> classes) throws IOException {
        SortedMap<String, byte[]> entries = new TreeMap<>();
        classes.forEach((name, shaded) -> entries.put(name + ".class", shaded.bytes));
        for (ClassSource source : sources) {
            if (classes.values().stream().anyMatch(shaded -> shaded.sources.contains(source))) {
                source.notices()
                        .forEach((file, text) -> entries.put("META-INF/licenses/" + source.name + "/" + file, text));
            }
        }
        return entries;
    }
}
