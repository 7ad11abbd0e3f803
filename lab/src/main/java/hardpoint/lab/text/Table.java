package hardpoint.lab.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi.Style;

/**
 * Columns for a terminal. Fractions get one decimal, and every column but those of text is set to the right. Nothing is
 * cut to make it fit; see {@link TableLayout}.
 */
public final class Table {
    /** A number that may carry a star. */
    public record Marked(double number, boolean starred) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%s%.1f", starred ? "*" : "", number);
        }
    }

    /** Text that needs the reader's attention. */
    public record Alert(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private record Cell(String text, @Nullable Style style) {
        Cell {
            text = text.replaceAll("\\p{Cntrl}", "?");
        }
    }

    private final List<Cell> headings = new ArrayList<>();
    private final List<List<Cell>> rows = new ArrayList<>();
    private final BitSet numeric = new BitSet();

    public Table(String... headings) {
        for (String heading : headings) {
            this.headings.add(new Cell(heading, Style.fg_cyan));
        }
    }

    public void add(Object... cells) {
        List<Cell> row = new ArrayList<>();
        for (Object cell : cells) {
            if (!(cell instanceof String || cell instanceof Alert)) {
                numeric.set(row.size());
            }
            boolean starred = cell instanceof Marked marked && marked.starred;
            row.add(new Cell(
                    cell instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : cell.toString(),
                    starred ? Style.fg_green : cell instanceof Alert ? Style.fg_red : null));
        }
        rows.add(row);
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
        List<TableLayout.Column> columns = IntStream.range(0, headings.size())
                .mapToObj(column -> new TableLayout.Column(
                        headings.get(column).text,
                        rows.stream()
                                .mapToInt(row -> row.get(column).text.length())
                                .max()
                                .orElse(0),
                        numeric.get(column)))
                .toList();
        TableLayout layout = new TableLayout(columns);
        List<String> lines = new ArrayList<>();
        for (List<Integer> block : layout.blocks()) {
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(headingLines(block, layout, colour));
            rows.forEach(row -> lines.addAll(rowLines(row, block, layout, colour)));
        }
        return String.join(System.lineSeparator(), lines);
    }

    private List<String> headingLines(List<Integer> block, TableLayout layout, boolean colour) {
        List<List<String>> pieces = block.stream()
                .map(column -> TableLayout.headingLines(headings.get(column).text, layout.width(column)))
                .toList();
        return sideBySide(pieces, headings, block, layout, colour);
    }

    /** A name that is wider than its column stands whole above its figures, so that it can be searched for. */
    private List<String> rowLines(List<Cell> row, List<Integer> block, TableLayout layout, boolean colour) {
        boolean above = row.get(0).text.length() > layout.width(0);
        List<String> lines = new ArrayList<>(above ? Prose.lines(row.get(0).text, Prose.WIDTH) : List.of());
        List<List<String>> pieces = block.stream()
                .map(column ->
                        above && column == 0 ? List.of("") : Prose.lines(row.get(column).text, layout.width(column)))
                .toList();
        lines.addAll(sideBySide(pieces, row, block, layout, colour));
        return lines;
    }

    private List<String> sideBySide(
            List<List<String>> pieces, List<Cell> row, List<Integer> block, TableLayout layout, boolean colour) {
        int height = pieces.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, height)
                .mapToObj(line -> IntStream.range(0, block.size())
                        .mapToObj(place -> {
                            int column = block.get(place);
                            List<String> cell = pieces.get(place);
                            String text = line < cell.size() ? cell.get(line) : "";
                            String padding = " ".repeat(layout.width(column) - text.length());
                            String shown = styled(text, colour ? row.get(column).style : null);
                            return numeric.get(column) ? padding + shown : shown + padding;
                        })
                        .collect(Collectors.joining(" ".repeat(layout.gap())))
                        .stripTrailing())
                .toList();
    }

    private static String styled(String text, @Nullable Style style) {
        return style == null || text.isEmpty() ? text : style.on() + text + style.off();
    }
}
