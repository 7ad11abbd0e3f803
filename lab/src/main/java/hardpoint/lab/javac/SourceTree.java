package hardpoint.lab.javac;

import hardpoint.assembly.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists the files below a folder, without the hidden ones that editors and git keep there. */
public final class SourceTree {
    private SourceTree() {}

    /** By their paths from the folder, with slashes. A folder that does not exist has none. */
    public static SortedMap<String, Path> files(Path folder) {
        SortedMap<String, Path> files = new TreeMap<>();
        if (!Files.exists(folder)) {
            return files;
        }
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            return !directory.equals(folder) && isHidden(directory)
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile() && !isHidden(file)) {
                                files.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file);
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException problem) {
            throw UserError.cannot("list", folder, problem);
        }
        return files;
    }

    /** Leaves out the module descriptor that Eclipse adds, since robots and plugins are no modules. */
    public static List<Path> javaFiles(Path folder) {
        return files(folder).values().stream()
                .filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
                .toList();
    }

    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
