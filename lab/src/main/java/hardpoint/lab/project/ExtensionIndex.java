package hardpoint.lab.project;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.javac.SourceTree;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.pf4j.Extension;

/**
 * PF4J's list of a JAR's extensions. Its annotation processor writes the list, but never sees Kotlin classes, and does
 * not run when a pom names other processors.
 */
final class ExtensionIndex {
    private ExtensionIndex() {}

    /** Adds to a JAR's list the classes in a folder that are marked {@code @Extension}. */
    static void complete(Path jar, Path classes) throws IOException {
        Set<String> names = new TreeSet<>();
        for (Path file : SourceTree.files(classes).values()) {
            if (file.toString().endsWith(".class")) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                List<AnnotationNode> marks = type.visibleAnnotations == null ? List.of() : type.visibleAnnotations;
                if (marks.stream().anyMatch(mark -> mark.desc.equals(Type.getDescriptor(Extension.class)))) {
                    names.add(Type.getObjectType(type.name).getClassName());
                }
            }
        }
        try (FileSystem archive = FileSystems.newFileSystem(jar)) {
            Path index = archive.getPath("META-INF/extensions.idx");
            if (Files.exists(index)) {
                names.addAll(Files.readAllLines(index));
            }
            UserFiles.createFolder(archive.getPath("META-INF"));
            Files.write(index, names);
        }
    }
}
