package hardpoint.kernel.turn;

import hardpoint.api.MemberStats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scoreboard, the time that each part has taken and the faults of failed parts, so far in a battle. */
public record Telemetry(
        long turns, List<GunRow> guns, List<PartTime> parts, List<Fault> faults, List<MemberStats> members) {
    /** The faults and members are null in results that were stored without them. */
    public Telemetry(
            long turns,
            List<GunRow> guns,
            List<PartTime> parts,
            @Nullable List<Fault> faults,
            @Nullable List<MemberStats> members) {
        this.members = members == null ? List.of() : members;
        this.turns = turns;
        this.guns = guns;
        this.parts = parts;
        this.faults = faults == null ? List.of() : faults;
    }

    /**
     * Why a part failed.
     *
     * @param round counts from 0, as {@code getRoundNum} does
     */
    public record Fault(String part, int round, int turn, String stackTrace) {
        /** For people, who count rounds from 1 as Robocode's window does. */
        public String describe() {
            return part + " failed in round " + (round + 1) + ", turn " + turn + ": " + stackTrace;
        }
    }

    /**
     * One gun against one enemy.
     *
     * @param shots the real shots that all guns answered
     * @param fired how many of them were this gun's
     * @param rating its hit rate, with hard and heavy shots weighing more
     * @param chance the rating that aiming at random would get
     */
    public record GunRow(
            String enemy, String gun, int shots, int hits, int fired, double rating, double chance, boolean chosen) {}

    /** The time is an estimate from a sample of turns. "Benched" is the stored name for a part that failed. */
    public record PartTime(String name, long nanos, boolean benched) {}

    /** The scoreboard as a table, for the robot's console. */
    public String table() {
        StringBuilder table = new StringBuilder();
        String enemy = null;
        for (GunRow row : guns) {
            if (!row.enemy().equals(enemy)) {
                enemy = row.enemy();
                table.append("\nagainst ")
                        .append(enemy)
                        .append(", ")
                        .append(row.shots())
                        .append(" shots:");
            }
            table.append("\n  ").append(row.chosen() ? "> " : "  ").append(row.gun());
            table.append(" ".repeat(Math.max(1, 24 - row.gun().length())));
            table.append("rating ").append(Math.round(1000 * row.rating()) / 10.0);
            table.append("%, hit ").append(row.hits()).append(", fired ").append(row.fired());
        }
        return table.toString();
    }
}
