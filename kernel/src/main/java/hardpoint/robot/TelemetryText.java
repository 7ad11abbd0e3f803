package hardpoint.robot;

import hardpoint.api.MemberStats;
import hardpoint.kernel.turn.Telemetry;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * Telemetry as the value of a debug property: lines of tab-separated fields. Users keep old robots to compare with,
 * so lines and fields may be added, but not changed.
 */
public final class TelemetryText {
    /** Set once a round, when the round is decided or the robot dies. */
    public static final String PROPERTY = "hardpoint.telemetry";

    /** Set from the turn on which a part fails. It holds all faults so far, and nothing else. */
    public static final String FAULTS_PROPERTY = "hardpoint.faults";

    private TelemetryText() {}

    static String write(Telemetry telemetry) {
        StringBuilder text = new StringBuilder().append(telemetry.turns());
        for (Telemetry.GunRow row : telemetry.guns()) {
            line(
                    text,
                    "gun",
                    row.enemy(),
                    row.gun(),
                    row.shots(),
                    row.hits(),
                    row.fired(),
                    row.rating(),
                    row.chance(),
                    row.chosen());
        }
        for (Telemetry.PartTime part : telemetry.parts()) {
            line(text, "part", part.name(), part.nanos(), part.benched());
        }
        for (MemberStats member : telemetry.members()) {
            line(text, "member", member.name().replaceAll("\\s", " "), member.weight(), member.nanos());
        }
        for (Telemetry.Fault fault : telemetry.faults()) {
            byte[] trace = fault.stackTrace().getBytes(StandardCharsets.UTF_8);
            line(
                    text,
                    "fault",
                    fault.part(),
                    fault.round(),
                    fault.turn(),
                    Base64.getEncoder().encodeToString(trace));
        }
        return text.toString();
    }

    private static void line(StringBuilder text, String kind, Object... fields) {
        text.append('\n').append(kind);
        for (Object field : fields) {
            text.append('\t').append(field);
        }
    }

    public static Telemetry read(String text) {
        List<String> lines = text.lines().toList();
        List<Telemetry.GunRow> guns = new ArrayList<>();
        List<Telemetry.PartTime> parts = new ArrayList<>();
        List<Telemetry.Fault> faults = new ArrayList<>();
        List<MemberStats> members = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            if (fields[0].equals("gun")) {
                guns.add(new Telemetry.GunRow(
                        fields[1],
                        fields[2],
                        Integer.parseInt(fields[3]),
                        Integer.parseInt(fields[4]),
                        Integer.parseInt(fields[5]),
                        Double.parseDouble(fields[6]),
                        Double.parseDouble(fields[7]),
                        Boolean.parseBoolean(fields[8])));
            } else if (fields[0].equals("part")) {
                parts.add(
                        new Telemetry.PartTime(fields[1], Long.parseLong(fields[2]), Boolean.parseBoolean(fields[3])));
            } else if (fields[0].equals("member")) {
                members.add(new MemberStats(fields[1], Double.parseDouble(fields[2]), Long.parseLong(fields[3])));
            } else if (fields[0].equals("fault")) {
                String trace = new String(Base64.getDecoder().decode(fields[4]), StandardCharsets.UTF_8);
                faults.add(new Telemetry.Fault(
                        fields[1], Integer.parseInt(fields[2]), Integer.parseInt(fields[3]), trace));
            }
        }
        return new Telemetry(Long.parseLong(lines.get(0)), guns, parts, faults, members);
    }
}
