package hardpoint.lab.history;

import hardpoint.lab.store.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Reads a repository's commit. The repository may be anybody's, so nothing that its settings name may run. */
public final class Git {
    /** Only what a robot is made of counts as a change, or else every store and report would be one. */
    private static final Pattern SOURCE =
            Pattern.compile("\\.(java|kt|toml|memory|properties|team)$|pom\\.xml$|\\.data/|src/main/");

    private Git() {}

    /** Empty if the file or folder is in no repository that can be read, or there is no commit yet. */
    public static Optional<Version.Commit> commitOf(Path source) {
        FileRepositoryBuilder builder = new FileRepositoryBuilder()
                .findGitDir(source.toAbsolutePath().normalize().toFile());
        try (Repository repository = builder.build()) {
            ObjectId head = repository.resolve(Constants.HEAD);
            return head == null
                    ? Optional.empty()
                    : Optional.of(new Version.Commit(head.name(), differsFrom(head, repository)));
        } catch (IOException | RuntimeException noRepository) {
            return Optional.empty();
        }
    }

    /** A status, in git or in JGit, would run the repository's clean filters. A bare walk knows of none. */
    private static boolean differsFrom(ObjectId commit, Repository repository) throws IOException {
        try (ObjectReader reader = repository.newObjectReader();
                TreeWalk walk = new TreeWalk(reader)) {
            int committed = walk.addTree(repository.parseCommit(commit).getTree());
            int working = walk.addTree(new FileTreeIterator(repository));
            while (walk.next()) {
                boolean untracked = walk.getRawMode(committed) == 0;
                if (untracked && walk.getTree(working, FileTreeIterator.class).isEntryIgnored()) {
                    continue;
                }
                if (walk.isSubtree()) {
                    walk.enterSubtree();
                } else if (SOURCE.matcher(walk.getPathString()).find() && !walk.idEqual(committed, working)) {
                    return true;
                }
            }
            return false;
        }
    }
}
