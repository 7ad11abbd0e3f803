package hardpoint.kernel.turn;

import hardpoint.api.EventLog;
import hardpoint.api.Shot;
import hardpoint.api.Visit;
import hardpoint.api.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.helpers.MessageFormatter;

/**
 * Writes down a robot's own decisions, once it is switched on. Each is a line of tab-separated fields: its kind, the
 * round, the turn, and then what the kind's constant says. Lines and fields may be added, but not changed.
 */
public final class Tracer {
    /** The name under which the kernel itself marks events, drives and paints. */
    public static final String KERNEL = "kernel";

    /** The part that drives from now on, and the reason. */
    public static final String HANDOVER = "handover";
    /** The part and its text. */
    public static final String MARK = "mark";
    /** The part, the counter's name and its total so far. */
    public static final String COUNTER = "counter";
    /** The fire time and the gun that fired; then for each gun its name, its heading and whether it hit. */
    public static final String SHOT = "shot";
    /** The fire time of an enemy shot, and then the rest of what {@link EventLog#believed} takes. */
    public static final String BELIEF = "belief";

    private static final int MAX_MARKS_A_PART = 2000;
    private static final int MAX_COUNTERS_A_PART = 100;
    private static final int MAX_FIELD_CHARS = 300;

    private final World world;
    private final StringBuilder news = new StringBuilder();
    private final Map<String, PartLog> logs = new LinkedHashMap<>();
    private boolean on;
    private String driver = "";
    private boolean driverIsTactic;
    private int driverRound = -1;

    public Tracer(World world) {
        this.world = world;
    }

    /** Call it before any part is made. */
    public void switchOn() {
        on = true;
    }

    public EventLog logOf(String part) {
        return on ? logs.computeIfAbsent(part, PartLog::new) : EventLog.OFF;
    }

    /** Takes the part that drives on this turn. */
    public void drives(String part, boolean tactic) {
        if (!on || (part.equals(driver) && world.round() == driverRound)) {
            return;
        }
        String reason = tactic ? latestMark(part) : "";
        line(HANDOVER, part, reason.isEmpty() && driverIsTactic ? latestMark(driver) : reason);
        logs.values().forEach(log -> log.latestMark = "");
        driver = part;
        driverIsTactic = tactic;
        driverRound = world.round();
    }

    private String latestMark(String part) {
        PartLog log = logs.get(part);
        return log == null ? "" : log.latestMark;
    }

    /** Takes a real shot as the virtual guns are rated on it. A failed gun, whose aim is NaN, is left out. */
    public void shot(Visit visit, List<String> guns, double[] aims, int firedBy) {
        if (on) {
            line(SHOT, visit.wave().fireTime(), firedBy < 0 ? KERNEL : guns.get(firedBy));
            for (int gun = 0; gun < aims.length; gun++) {
                if (!Double.isNaN(aims[gun])) {
                    fields(guns.get(gun), aims[gun], visit.wouldHit(aims[gun]));
                }
            }
        }
    }

    /** The lines since the last call; mostly none. */
    public String takeNews() {
        if (!on) {
            return "";
        }
        for (PartLog log : logs.values()) {
            log.changed.forEach(name -> line(COUNTER, log.part, name, log.totals.getOrDefault(name, 0.0)));
            log.changed.clear();
        }
        String text = news.toString();
        news.setLength(0);
        return text;
    }

    private void line(String kind, Object... fields) {
        news.append(news.isEmpty() ? "" : "\n").append(kind);
        fields(world.round(), world.time());
        fields(fields);
    }

    private void fields(Object... fields) {
        for (Object field : fields) {
            String text = field.toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
            news.append('\t').append(text, 0, Math.min(text.length(), MAX_FIELD_CHARS));
        }
    }

    private final class PartLog implements EventLog {
        final String part;
        final Map<String, Double> totals = new HashMap<>();
        final Set<String> changed = new LinkedHashSet<>();
        String latestMark = "";
        int marks;

        PartLog(String part) {
            this.part = part;
        }

        @Override
        public void mark(String format, Object... arguments) {
            Object[] shown = Arrays.stream(arguments)
                    .map(value -> value instanceof Double number ? (Object) (Math.rint(number * 1000) / 1000) : value)
                    .toArray();
            latestMark = MessageFormatter.basicArrayFormat(format, shown);
            if (++marks <= MAX_MARKS_A_PART) {
                line(MARK, part, marks < MAX_MARKS_A_PART ? latestMark : "too many marks; the rest are left out");
            }
        }

        @Override
        public void believed(Shot shot, double hitChance, String model, double randomChance) {
            line(BELIEF, shot.wave().fireTime(), (float) hitChance, model, (float) randomChance);
        }

        @Override
        public void count(String name, double amount) {
            if (totals.size() < MAX_COUNTERS_A_PART || totals.containsKey(name)) {
                totals.merge(name, amount, Double::sum);
                changed.add(name);
            }
        }
    }
}
