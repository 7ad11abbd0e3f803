package hardpoint.testkit;

import hardpoint.api.EventLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.helpers.MessageFormatter;

/** An event log that a test can read. */
public final class KeptEvents implements EventLog {
    private final List<String> marks = new ArrayList<>();
    private final Map<String, Double> totals = new HashMap<>();

    @Override
    public void mark(String format, Object... arguments) {
        marks.add(MessageFormatter.basicArrayFormat(format, arguments));
    }

    @Override
    public void count(String name, double amount) {
        totals.merge(name, amount, Double::sum);
    }

    /** The text of each mark, oldest first. */
    public List<String> marks() {
        return List.copyOf(marks);
    }

    /** 0 for a counter that was never used. */
    public double total(String name) {
        return totals.getOrDefault(name, 0.0);
    }
}
