package hardpoint.lab.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Columns for a terminal. Fractions get one decimal, and every column but those of text is set to the right. */
final class Table {
    /** A number that may carry a star. */
    record Marked(double number, boolean starred) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%s%.1f", starred ? "*" : "", number);
        }
    }

    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet numeric = new BitSet();

    Table(String... headings) {
        rows.add(List.of(headings));
    }

    void add(Object... cells) {
        List<String> row = new ArrayList<>();
        for (Object cell : cells) {
            if (!(cell instanceof String)) {
                numeric.set(row.size());
            }
            row.add(cell instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : cell.toString());
        }
        rows.add(row);
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> pad(row.get(column), widths[column], numeric.get(column)))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static String pad(String cell, int width, boolean right) {
        String gap = " ".repeat(width - cell.length());
        return right ? gap + cell : cell + gap;
    }
}
