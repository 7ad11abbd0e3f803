package hardpoint.lab.javac;

import com.google.common.collect.Maps;
import hardpoint.assembly.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.LoggerFactory;

/** Reads the files below a folder, without the hidden ones that editors, git and Robocode keep there. */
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
                                files.put(name(folder, file), file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException problem) {
                            LoggerFactory.getLogger(SourceTree.class).warn("Left out {}, which cannot be read", file);
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException problem) {
            throw UserError.cannot("list", folder, problem);
        }
        return files;
    }

    public static Map<String, byte[]> contents(Path folder) {
        return new TreeMap<>(Maps.transformValues(files(folder), SourceTree::bytes));
    }

    public static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException problem) {
            throw UserError.cannot("read", file, problem);
        }
    }

    /** Takes a byte order mark, and old robots' letters that are not UTF-8, which become valid in a name. */
    public static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "").replace('\uFFFD', '_');
    }

    /** A file's path from a folder, with slashes. */
    public static String name(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** Grows with the number of folders that one must go up from a file to reach another. */
    public static int distance(Path from, Path to) {
        return name(from, to).lastIndexOf("..");
    }

    /** Keeps the paths in messages short. */
    public static Path fromWorkingFolder(Path file) {
        Path working = Path.of("").toAbsolutePath();
        return file.equals(working) ? Path.of(".") : file.startsWith(working) ? working.relativize(file) : file;
    }

    /** Every file in a robot's data folder is the robot's. */
    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".")
                && !file.toString().matches(".*\\w\\.data[/\\\\].*");
    }
}
