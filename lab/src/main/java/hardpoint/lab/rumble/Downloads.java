package hardpoint.lab.rumble;

import hardpoint.assembly.UserError;
import hardpoint.assembly.UserFiles;
import hardpoint.lab.Progress;
import hardpoint.lab.Tasks;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.Participant;
import hardpoint.lab.robots.DownloadedJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Fills a folder with participants' JARs. */
public final class Downloads {
    private static final int AT_ONCE = 4;

    /** What became of a participant. */
    public enum Status {
        DOWNLOADED,
        KEPT,
        DEAD_LINK,
        WRONG_FILE
    }

    /** The cause is empty unless it failed. */
    public record Result(String name, Status status, String cause) {}

    private final Path folder;
    private final Duration timeEach;

    public Downloads(Path folder, Duration timeEach) {
        this.folder = folder;
        this.timeEach = timeEach;
    }

    /** One failure stops no other download, unless it is a failure to write. */
    public List<Result> get(List<Participant> wanted) {
        try (TempFolder temp = new TempFolder();
                Progress progress = new Progress("Downloading", wanted.size());
                Tasks tasks = new Tasks(AT_ONCE)) {
            return tasks.map(wanted, robot -> {
                Result result = get(robot, temp.fresh());
                progress.step();
                return result;
            });
        }
    }

    private Result get(Participant robot, Path scratch) throws IOException {
        // Anyone can edit the list, so a name must not lead out of the folder.
        Path file = folder.resolve(robot.name().replaceAll("[^\\w.+-]", "_") + ".jar");
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return existing(robot, file);
        }
        if (robot.address().isEmpty()) {
            return new Result(robot.name(), Status.DEAD_LINK, "the list has no address for it");
        }
        byte[] bytes;
        try {
            bytes = Sources.fetch(robot.address(), timeEach);
        } catch (IOException dead) {
            return new Result(robot.name(), Status.DEAD_LINK, robot.address() + ": " + dead.getMessage());
        }
        UserFiles.write(scratch, out -> out.write(bytes));
        try {
            DownloadedJar.check(scratch, robot.name());
        } catch (IOException | UserError wrong) {
            return new Result(robot.name(), Status.WRONG_FILE, robot.address() + ": " + wrong.getMessage());
        } finally {
            Files.delete(scratch);
        }
        return save(robot, file, bytes);
    }

    /** Two lines of a list may come to one file name. */
    private synchronized Result save(Participant robot, Path file, byte[] bytes) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return existing(robot, file);
        }
        UserFiles.write(file, out -> out.write(bytes));
        return new Result(robot.name(), Status.DOWNLOADED, "");
    }

    private static Result existing(Participant robot, Path file) {
        try {
            DownloadedJar.check(file, robot.name());
            return new Result(robot.name(), Status.KEPT, "");
        } catch (IOException | UserError wrong) {
            return new Result(
                    robot.name(),
                    Status.WRONG_FILE,
                    file + " is there already, but " + wrong.getMessage() + ". Move it away and try again");
        }
    }
}
