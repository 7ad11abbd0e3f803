package hardpoint.lab.installed;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** Finds JDKs and JREs where installers put them. It reads their release files, and runs none of them. */
final class InstalledJavas {
    // Each of these folders holds one Java in each of its sub-folders.
    private static final List<String> UNDER_ROOT = List.of(
            "usr/lib/jvm",
            "usr/lib64/jvm",
            "usr/java",
            "usr/local",
            "opt",
            "opt/java",
            "Library/Java/JavaVirtualMachines",
            "opt/homebrew/opt",
            "usr/local/opt",
            "home/linuxbrew/.linuxbrew/opt");
    private static final List<String> UNDER_HOME = List.of(
            ".sdkman/candidates/java",
            ".jdks",
            "Library/Java/JavaVirtualMachines",
            ".gradle/jdks",
            ".asdf/installs/java",
            ".local/share/mise/installs/java",
            "scoop/apps",
            "AppData/Local/Programs/Eclipse Adoptium");
    private static final List<String> UNDER_PROGRAM_FILES =
            List.of("Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto", "BellSoft", "Semeru", "RedHat");

    /** Where in such a sub-folder the Java is: in it, or as macOS, Homebrew, Scoop and conda have it. */
    private static final List<String> HOMES =
            List.of("", "Contents/Home", "libexec/openjdk.jdk/Contents/Home", "libexec", "current", "lib/jvm");
    /** The runtime that comes with an application may have been cut down to fewer modules. */
    private static final List<String> MODULES = List.of("java.desktop", "java.instrument", "java.management");

    private InstalledJavas() {}

    static Stream<WorkerJava> find(Path root, Path userHome, Map<String, String> environment) {
        Stream<Path> parents = Streams.concat(
                UNDER_ROOT.stream().map(root::resolve),
                UNDER_HOME.stream().map(userHome::resolve),
                folders(environment, "SDKMAN_DIR").map(sdkman -> sdkman.resolve("candidates/java")),
                folders(environment, "ProgramFiles")
                        .flatMap(all -> UNDER_PROGRAM_FILES.stream().map(all::resolve)));
        return Streams.concat(
                        parents.flatMap(InstalledJavas::children),
                        folders(environment, "JAVA_HOME.*"),
                        folders(environment, "PATH").map(bin -> bin.resolve("java")))
                .flatMap(place -> at(place.toString()).stream());
    }

    /** The absolute paths in the variables whose names match. */
    private static Stream<Path> folders(Map<String, String> environment, String names) {
        return environment.entrySet().stream()
                .filter(variable -> variable.getKey().matches("(?i)" + names))
                .flatMap(variable -> Splitter.on(File.pathSeparator).splitToStream(variable.getValue()))
                .flatMap(value -> realPath(value).filter(path -> new File(value).isAbsolute()).stream());
    }

    private static Stream<Path> children(Path folder) {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .sorted()
                .flatMap(name -> realPath(folder + File.separator + name).stream());
    }

    private static Optional<Path> realPath(String path) {
        try {
            return Optional.of(Path.of(path).toRealPath());
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }

    /** Takes a Java's folder, or its program. */
    static Optional<WorkerJava> at(String place) {
        return realPath(place).or(() -> realPath(place + ".exe")).stream()
                .flatMap(path -> Files.isDirectory(path)
                        ? HOMES.stream().map(path::resolve)
                        : Stream.of(path)
                                .filter(file -> file.endsWith("bin/java") || file.endsWith("bin/java.exe"))
                                .map(file -> file.resolve("../..").normalize()))
                .flatMap(home -> read(home).stream())
                .findFirst();
    }

    private static Optional<WorkerJava> read(Path home) {
        if (Stream.of("bin/java", "bin/java.exe").map(home::resolve).noneMatch(Files::isExecutable)) {
            return Optional.empty();
        }
        Properties release = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
            release.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
        String modules = release.getProperty("MODULES");
        if (modules != null && !MODULES.stream().allMatch(modules::contains)) {
            return Optional.empty();
        }
        String version = release.getProperty("JAVA_VERSION", "").replaceFirst("\"?(\\d+).*", "$1");
        return Optional.ofNullable(Ints.tryParse(version)).map(number -> WorkerJava.of(home, number));
    }
}
