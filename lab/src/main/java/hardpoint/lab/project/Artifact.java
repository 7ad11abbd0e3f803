package hardpoint.lab.project;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import hardpoint.assembly.UserError;
import hardpoint.lab.InstallPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One of the install's JARs that a project compiles against.
 *
 * @param version made from the JAR's bytes, so that Maven's cache never takes one Hardpoint's JAR for another's
 * @param sources a folder, which exists for Hardpoint's own JARs
 */
record Artifact(String id, String version, String scope, Path jar, Path sources) {
    private static final String PROVIDED = "provided";

    static List<Artifact> all(InstallPaths home) {
        return List.of(
                of(home, home.library("hardpoint-kernel"), PROVIDED),
                of(home, home.plugins().resolve("hardpoint-toolkit.jar"), PROVIDED),
                of(home, home.plugins().resolve("hardpoint-surfing.jar"), PROVIDED),
                of(home, home.library("pf4j"), PROVIDED),
                of(home, home.library("slf4j-api"), PROVIDED),
                of(home, home.library("jakarta.inject-api"), PROVIDED),
                of(home, home.library("robocode.api"), PROVIDED),
                of(home, home.library("hardpoint-testkit"), PROVIDED),
                of(home, home.library("zstd-jni"), "test"));
    }

    private static Artifact of(InstallPaths home, Path jar, String scope) {
        String id = MoreFiles.getNameWithoutExtension(jar);
        try {
            String version = Files.size(jar) + "-" + MoreFiles.asByteSource(jar).hash(Hashing.crc32());
            return new Artifact(id, version, scope, jar, home.sources(id));
        } catch (IOException problem) {
            throw UserError.cannot("read", jar, problem);
        }
    }

    static List<Path> classPath(List<Artifact> artifacts) {
        return artifacts.stream()
                .filter(artifact -> artifact.scope.equals(PROVIDED))
                .map(Artifact::jar)
                .toList();
    }

    Map<String, String> coordinates() {
        return Map.of("id", id, "version", version, "scope", scope);
    }
}
