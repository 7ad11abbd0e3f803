package hardpoint.lab.history;

import com.google.common.base.Splitter;
import hardpoint.lab.store.Version;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user's own git, so that the answer is the one that {@code git status} gives them. */
public final class Git {
    private static final String COMMIT_LINE = "# branch.oid ";

    private Git() {}

    /** Empty if the file or folder is in no repository, there is no commit yet, or git is not installed. */
    public static Optional<Version.Commit> commitOf(Path source) {
        Path folder =
                Files.isDirectory(source) ? source : source.toAbsolutePath().resolveSibling("");
        try {
            Process git = new ProcessBuilder(
                            "git", "--no-optional-locks", "status", "--porcelain=v2", "--branch", "-z", "-uall")
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            List<String> lines = Splitter.on('\0')
                    .omitEmptyStrings()
                    .splitToList(new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            return lines.stream()
                    .filter(line -> line.matches(COMMIT_LINE + "\\p{XDigit}+"))
                    .findFirst()
                    .map(line -> new Version.Commit(
                            line.substring(COMMIT_LINE.length()), lines.stream().anyMatch(Git::isChange)));
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }

    /** Of untracked files only sources count, or else every store and report would make a tree dirty. */
    private static boolean isChange(String line) {
        return line.startsWith("? ") ? line.matches("(?s).*\\.(java|kt|toml|memory)") : !line.startsWith("#");
    }
}
