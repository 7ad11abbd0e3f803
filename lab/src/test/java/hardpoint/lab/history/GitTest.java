package hardpoint.lab.history;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.assembly.UserFiles;
import hardpoint.lab.store.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitTest {
    @TempDir
    private Path folder;

    private String commit;

    @BeforeEach
    void commitARobot() throws GitAPIException {
        UserFiles.writeText(folder.resolve("me/Bot.java"), "class Bot {}\n");
        UserFiles.writeText(folder.resolve(".gitignore"), "/bin/\n");
        UserFiles.writeText(folder.resolve(".gitattributes"), "* filter=theirs\n");
        try (var git =
                org.eclipse.jgit.api.Git.init().setDirectory(folder.toFile()).call()) {
            git.add().addFilepattern(".").call();
            commit = git.commit().setMessage("First").setSign(false).call().name();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "me/Bot.java, true",
        "me/New.java, true",
        "me/Bot.data/weights, true",
        "results.db, false",
        "bin/me/Bot.properties, false"
    })
    void onlyWhatARobotIsMadeOfCountsAsAChange(String written, boolean dirty) {
        UserFiles.writeText(folder.resolve(written), "edited");
        assertThat(Git.commitOf(folder.resolve("me/Bot.java"))).contains(new Version.Commit(commit, dirty));
    }

    @Test
    void aDeletedFolderIsAChange() throws IOException {
        Files.delete(folder.resolve("me/Bot.java"));
        Files.delete(folder.resolve("me"));
        assertThat(Git.commitOf(folder)).contains(new Version.Commit(commit, true));
    }

    @Test
    void nothingThatTheRepositoryNamesIsRun() {
        Path marker = folder.resolve("marker");
        Path config = folder.resolve(".git/config");
        UserFiles.writeText(
                config,
                UserFiles.readText(config)
                        + "[core]\nfsmonitor = touch %1$s\n[filter \"theirs\"]\nclean = touch %1$s\n"
                                .formatted(marker.toString().replace('\\', '/')));
        UserFiles.writeText(folder.resolve("me/Bot.java"), "class Top {}\n");

        assertThat(Git.commitOf(folder)).contains(new Version.Commit(commit, true));
        assertThat(marker).doesNotExist();
    }

    @Test
    void aDamagedRepositoryHasNoCommit() {
        UserFiles.writeText(folder.resolve(".git/config"), "[core");
        assertThat(Git.commitOf(folder)).isEmpty();
    }
}
