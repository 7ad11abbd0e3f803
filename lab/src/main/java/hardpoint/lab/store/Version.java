package hardpoint.lab.store;

import hardpoint.assembly.loadout.Challenge;
import hardpoint.lab.robots.Robot;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A robot that a store keeps.
 *
 * @param number counts from 1 in the order of keeping, and never changes
 * @param own as for a {@link Robot}
 */
public record Version(int number, String key, Details details, boolean own) {
    /**
     * As the store keeps it, in JSON.
     *
     * @param date when it was first kept, as an ISO 8601 instant
     * @param challenge the form that it was built in, if any
     * @param git null if its source was in no repository
     * @param recency highest for the version that was kept last, for the first time or again
     * @param note what its author said of it; empty if nothing
     * @param codeSize in bytes; null if it could not be measured, or an earlier version kept the robot
     */
    public record Details(
            Contents robot,
            String date,
            @Nullable Challenge challenge,
            @Nullable Commit git,
            int recency,
            @Nullable Integer codeSize,
            String note) {
        public Details {
            note = Objects.requireNonNullElse(note, "");
            Objects.requireNonNull(robot, "no robot");
            Objects.requireNonNull(date, "no date");
        }

        public static Details now(Robot robot, @Nullable Challenge challenge, @Nullable Commit git) {
            return new Details(
                    Contents.of(robot),
                    Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                    challenge,
                    git,
                    0,
                    null,
                    "");
        }

        Details withRecency(int other) {
            return new Details(robot, date, challenge, git, other, codeSize, note);
        }

        Details withNote(String other) {
            return new Details(robot, date, challenge, git, recency, codeSize, other);
        }

        Details withCodeSize(OptionalInt bytes) {
            return new Details(robot, date, challenge, git, recency, bytes.isPresent() ? bytes.getAsInt() : null, note);
        }
    }

    /** A {@link Robot} without its files. */
    public record Contents(String className, String version, String digest, List<Contents> members) {
        public Contents {
            Objects.requireNonNull(className, "no class");
            Objects.requireNonNull(version, "no version");
            Objects.requireNonNull(digest, "no digest");
            members = List.copyOf(Objects.requireNonNull(members, "no members"));
        }

        static Contents of(Robot robot) {
            return new Contents(
                    robot.className(),
                    robot.version(),
                    robot.digest(),
                    robot.members().stream().map(Contents::of).toList());
        }
    }

    /** @param dirty whether the working tree had changes that the commit lacks */
    public record Commit(String commit, boolean dirty) {
        public Commit {
            Objects.requireNonNull(commit, "no commit");
        }
    }

    /** Whether an argument is meant as one, such as {@code @3}. A file of that name is {@code ./@3}. */
    public static boolean isReference(String argument) {
        return argument.strip().matches("@\\w*");
    }

    public String reference() {
        return "@" + number;
    }

    public String name() {
        return (details.robot.className + " " + details.robot.version).strip();
    }

    public String label() {
        return name() + " " + reference();
    }
}
