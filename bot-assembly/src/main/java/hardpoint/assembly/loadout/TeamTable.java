package hardpoint.assembly.loadout;

import hardpoint.plan.PartPlan;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A loadout's {@code [team]}: so many copies of the loadout itself, or other loadouts. */
final class TeamTable {
    static final String MEMBERS = "members";
    private static final String SIZE = "size";
    private static final long USUAL_SIZE = 5;
    /** Robocode's own limit. */
    private static final int MAX_SIZE = 10;

    /** A loadout that the table names, merged. */
    record Member(String typed, TomlNode loadout) {}

    private TeamTable() {}

    /** The loadout of each robot, the leader's first. In a team that came from no file, all have the team's own. */
    static List<TomlNode> members(TomlNode root) {
        TomlNode team = root.child("team");
        team.allowOnly(List.of(SIZE, MEMBERS), "team");
        Optional<List<TomlNode>> named = team.get(MEMBERS).map(list -> list.list("team.members"));
        long size = named.map(list -> (long) list.size())
                .or(() -> team.get(SIZE).map(node -> node.as(Long.class, "team.size", "a whole number")))
                .orElse(USUAL_SIZE);
        if (size < 2 || size > MAX_SIZE) {
            throw team.error("a team has from 2 to " + MAX_SIZE + " robots, not " + size);
        }
        if (team.get(SIZE).filter(node -> !node.value().equals(size)).isPresent()) {
            throw team.error("team.size is not the number of team.members; give only one of them");
        }
        List<TomlNode> members = named.map(list -> list.stream()
                        .map(node -> node.value() instanceof Member member ? member.loadout : root)
                        .toList())
                .orElse(Collections.nCopies((int) size, root));
        if (members.stream().anyMatch(member -> member.get(PartPlan.HOSTED).isPresent())) {
            throw team.error(
                    "a team's members cannot host a robot, which would take their reports for its own messages");
        }
        return members;
    }

    /** The table as it was typed. */
    static TomlNode written(TomlNode team) {
        return team.get(MEMBERS)
                .map(list -> team.with(
                        MEMBERS,
                        TomlNode.of(
                                list.list("").stream()
                                        .map(node ->
                                                node.value() instanceof Member member ? member.typed : node.value())
                                        .toList(),
                                "")))
                .orElse(team);
    }
}
