package hardpoint.lab.robots;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import hardpoint.lab.javac.Javac;
import hardpoint.lab.javac.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * As much of a class as tells whether it is a robot, from its class file or its source.
 *
 * @param path the class's name, with slashes
 * @param parents its superclass and interfaces; from source, every class that their names could mean
 */
record ClassHeader(String path, Path file, boolean publicAndConcrete, List<String> parents) {
    private static final Pattern ROBOT_TYPE = Pattern.compile(
            "robocode/((Advanced|Junior|RateControl|Team)?Robot|_\\w*Robot|robotinterfaces/I\\w+Robot)");

    /** Those of the source and class files among some files, without unit tests. */
    static List<ClassHeader> in(Collection<Path> files) {
        List<ClassHeader> headers = new ArrayList<>();
        for (CompilationUnitTree unit :
                Javac.parse(files.stream().filter(Javac::isSource).toList())) {
            if (!unit.getImports().toString().matches("(?s).*\\b(junit|testng)\\..*")) {
                unit.getTypeDecls().stream()
                        .filter(ClassTree.class::isInstance)
                        .forEach(type -> headers.add(of((ClassTree) type, unit)));
            }
        }
        files.stream()
                .filter(file -> file.toString().endsWith(Listing.CLASS))
                .forEach(file -> read(SourceTree.bytes(file), file).ifPresent(headers::add));
        return headers;
    }

    /** Empty if the bytes are no class file that can be read. */
    static Optional<ClassHeader> read(byte[] bytes, Path file) {
        try {
            ClassReader reader = new ClassReader(bytes);
            List<String> parents = new ArrayList<>(List.of(reader.getInterfaces()));
            Optional.ofNullable(reader.getSuperName()).ifPresent(parents::add);
            boolean usable = (reader.getAccess() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT)) == Opcodes.ACC_PUBLIC;
            return Optional.ofNullable(reader.getClassName())
                    // The name becomes a file's, so it must not lead out of its folder.
                    .filter(path -> path.matches("[^./\\\\:\\x00][^.\\\\:\\x00]*"))
                    .map(path -> new ClassHeader(path, file, usable, parents));
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }

    private static ClassHeader of(ClassTree type, CompilationUnitTree unit) {
        String ownPackage = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        List<String> parents = Stream.concat(
                        Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                .map(parent -> parent.toString().replaceFirst("(?s)<.*", ""))
                .flatMap(name -> Stream.concat(
                        Stream.of(name, ownPackage + name),
                        unit.getImports().stream()
                                .map(each ->
                                        each.getQualifiedIdentifier().toString().replace("*", name))
                                .filter(imported -> imported.endsWith("." + name))))
                .map(Listing::pathOf)
                .toList();
        Set<Modifier> flags = type.getModifiers().getFlags();
        return new ClassHeader(
                Listing.pathOf(ownPackage + type.getSimpleName()),
                Path.of(unit.getSourceFile().toUri()),
                type.getKind() == Tree.Kind.CLASS
                        && flags.contains(Modifier.PUBLIC)
                        && !flags.contains(Modifier.ABSTRACT),
                parents);
    }

    static List<ClassHeader> robotsAmong(List<ClassHeader> headers) {
        Multimap<String, ClassHeader> byPath = Multimaps.index(headers, ClassHeader::path);
        return headers.stream()
                .filter(header -> header.publicAndConcrete && !header.path.contains("$"))
                .filter(header -> header.extendsRobot(byPath, new HashSet<>()))
                .toList();
    }

    private boolean extendsRobot(Multimap<String, ClassHeader> byPath, Set<String> seen) {
        return parents.stream()
                .filter(seen::add)
                .anyMatch(parent -> ROBOT_TYPE.matcher(parent).matches()
                        || byPath.get(parent).stream().anyMatch(header -> header.extendsRobot(byPath, seen)));
    }

    /** Whether its superclass and interfaces are in neither the given classes nor the JDK. */
    boolean lacksParents(List<ClassHeader> headers) {
        return !parents.isEmpty()
                && headers.stream().noneMatch(header -> parents.contains(header.path))
                && parents.stream()
                        .noneMatch(parent -> ClassReferences.isGiven(parent + Listing.CLASS)
                                || ClassReferences.isGiven("java/lang/" + parent + Listing.CLASS));
    }

    String className() {
        return path.replace('/', '.');
    }

    boolean isSource() {
        return Javac.isSource(file);
    }

    Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    /** With a slash after each word. */
    String packagePath() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The folder that its package starts in, as far as the folders spell the package. */
    Path root() {
        Path root = folder();
        for (String word : Lists.reverse(Splitter.on('/').omitEmptyStrings().splitToList(packagePath()))) {
            if (!word.equals(String.valueOf(root.getFileName()))) {
                break;
            }
            root = root.resolveSibling("");
        }
        return root;
    }
}
