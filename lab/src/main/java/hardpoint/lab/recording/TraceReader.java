package hardpoint.lab.recording;

import hardpoint.kernel.turn.Tracer;
import hardpoint.robot.RecordingRobot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the lines that a robot's {@link Tracer} wrote. */
public final class TraceReader {
    private TraceReader() {}

    /** @param properties a robot's debug properties over a battle; without a trace among them, the result is empty */
    public static Trace read(Map<String, List<String>> properties) {
        List<Trace.Handover> handovers = new ArrayList<>();
        List<Trace.Mark> marks = new ArrayList<>();
        Map<List<String>, Trace.Counter> counters = new LinkedHashMap<>();
        List<Trace.VirtualShot> shots = new ArrayList<>();
        List<Trace.Belief> beliefs = new ArrayList<>();
        // A robot that is late, or dead, shows its last properties again.
        List<String> lines = properties.getOrDefault(RecordingRobot.TRACE_PROPERTY, List.of()).stream()
                .distinct()
                .flatMap(String::lines)
                .toList();
        for (String line : lines) {
            String[] fields = line.split("\t", -1);
            int round = Integer.parseInt(fields[1]);
            int turn = Integer.parseInt(fields[2]);
            switch (fields[0]) {
                case Tracer.HANDOVER -> handovers.add(new Trace.Handover(round, turn, fields[3], fields[4]));
                case Tracer.MARK -> marks.add(new Trace.Mark(round, turn, fields[3], fields[4]));
                case Tracer.COUNTER ->
                    counters.put(
                            List.of(fields[3], fields[4]),
                            new Trace.Counter(fields[3], fields[4], Double.parseDouble(fields[5])));
                case Tracer.SHOT ->
                    shots.add(new Trace.VirtualShot(
                            round, Integer.parseInt(fields[3]), turn, fields[4], bullets(fields)));
                case Tracer.BELIEF ->
                    beliefs.add(new Trace.Belief(
                            round,
                            Integer.parseInt(fields[3]),
                            Double.parseDouble(fields[4]),
                            fields[5],
                            Double.parseDouble(fields[6])));
                default -> {
                    // A newer robot may write more kinds of line.
                }
            }
        }
        return new Trace(handovers, marks, List.copyOf(counters.values()), shots, beliefs);
    }

    private static List<Trace.VirtualBullet> bullets(String[] fields) {
        List<Trace.VirtualBullet> bullets = new ArrayList<>();
        for (int index = 5; index + 2 < fields.length; index += 3) {
            bullets.add(new Trace.VirtualBullet(
                    fields[index], Double.parseDouble(fields[index + 1]), Boolean.parseBoolean(fields[index + 2])));
        }
        return bullets;
    }
}
