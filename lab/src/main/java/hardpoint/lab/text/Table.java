package hardpoint.lab.text;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi.Style;

/**
 * Columns for a terminal. Fractions get one decimal, and every column but those of text is set to the right. Nothing is
 * cut to make it fit; see {@link TableLayout}.
 */
public final class Table {
    /** A number that may carry a star. */
    public record Marked(double number, boolean starred) {}

    /** Text that needs the reader's attention. */
    public record Alert(String text) {}

    record Cell(String text, @Nullable Style style) {
        Cell {
            text = text.replaceAll("\\p{Cntrl}", "?");
        }

        static Cell of(Object value) {
            if (value instanceof Marked marked) {
                return marked.starred ? new Cell("*" + of(marked.number).text, Style.fg_green) : of(marked.number);
            }
            String text =
                    value instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : value.toString();
            return value instanceof Alert alert ? new Cell(alert.text, Style.fg_red) : new Cell(text, null);
        }
    }

    /** Its first cell is the heading. */
    static final class Column {
        final List<Cell> cells = new ArrayList<>();
        boolean numeric;
        int width;

        Column(String heading) {
            cells.add(new Cell(heading, Style.fg_cyan));
        }

        String heading() {
            return cells.get(0).text;
        }

        /** One line of a row's cell, padded to the width. */
        String line(int row, List<String> lines, int line, boolean colour) {
            String text = line < lines.size() ? lines.get(line) : "";
            Style style = cells.get(row).style;
            String shown = colour && style != null && !text.isEmpty() ? style.on() + text + style.off() : text;
            String padding = " ".repeat(width - text.length());
            return numeric ? padding + shown : shown + padding;
        }
    }

    private final List<Column> columns;

    public Table(String... headings) {
        columns = Stream.of(headings).map(Column::new).toList();
    }

    public void add(Object... cells) {
        for (int index = 0; index < columns.size(); index++) {
            columns.get(index).cells.add(Cell.of(cells[index]));
            columns.get(index).numeric |= !(cells[index] instanceof String || cells[index] instanceof Alert);
        }
    }

    /** See https://no-color.org. */
    static boolean usesColour(boolean terminal, Map<String, String> environment) {
        return terminal
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    /** For standard output. The launcher says whether that is a terminal. */
    @Override
    public String toString() {
        return text(usesColour(Boolean.getBoolean("hardpoint.terminal-out"), System.getenv()));
    }

    String text(boolean colour) {
        TableLayout layout = new TableLayout(columns);
        return layout.blocks().stream()
                .map(block -> IntStream.range(0, columns.get(0).cells.size())
                        .mapToObj(row -> rowText(row, block, layout.gap, colour))
                        .collect(Collectors.joining(System.lineSeparator())))
                .collect(Collectors.joining(System.lineSeparator().repeat(2)));
    }

    private static String rowText(int row, List<Column> block, int gap, boolean colour) {
        List<String> lines = new ArrayList<>();
        Map<Column, List<String>> wrapped = new HashMap<>(Maps.toMap(
                block,
                column -> row == 0
                        ? TableLayout.headingLines(column)
                        : Prose.lines(column.cells.get(row).text, column.width)));
        // A name that is wider than its column stands whole above its figures, so that it can be searched for.
        String name = block.get(0).cells.get(row).text;
        if (row > 0 && name.length() > block.get(0).width) {
            lines.addAll(Prose.lines(name, Prose.WIDTH));
            wrapped.put(block.get(0), List.of(""));
        }
        IntStream.range(0, wrapped.values().stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(line -> block.stream()
                        .map(column -> column.line(row, wrapped.getOrDefault(column, List.of()), line, colour))
                        .collect(Collectors.joining(" ".repeat(gap)))
                        .stripTrailing())
                .forEach(lines::add);
        return String.join(System.lineSeparator(), lines);
    }
}
