package hardpoint.lab.text;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fits a table to {@link Prose#WIDTH}. It tries in turn: headings on several lines, narrower gaps, narrower columns of
 * text, and at last several blocks that each repeat the first column.
 */
final class TableLayout {
    private static final int GAP = 2;
    private static final int MIN_TEXT_WIDTH = 24;
    private static final int TEXT_WIDTH_IN_BLOCKS = 36;
    /** A heading may break before a space or a unit, and after a hyphen. */
    private static final Splitter HEADING_WORDS = Splitter.onPattern("(?=[ /%])|(?<=-)");

    /** @param cellWidth that of its widest cell */
    record Column(String heading, int cellWidth, boolean numeric) {}

    private final List<Column> columns;
    private final int[] widths;
    private int gap = GAP;

    TableLayout(List<Column> columns) {
        this.columns = columns;
        widths = columns.stream()
                .mapToInt(column -> Math.max(column.cellWidth, column.heading.length()))
                .toArray();
        if (!fits()) {
            narrow();
            indexes()
                    .boxed()
                    .sorted(Comparator.comparingInt(
                            column -> columns.get(column).heading.length() - widths[column]))
                    .forEach(this::unwrapHeadingIfRoom);
        }
    }

    private void unwrapHeadingIfRoom(int column) {
        int blocks = blocks().size();
        int narrow = widths[column];
        widths[column] = Math.max(narrow, columns.get(column).heading.length());
        if (blocks().size() > blocks || blocks().stream().anyMatch(block -> widthOf(block) > Prose.WIDTH)) {
            widths[column] = narrow;
        }
    }

    private void narrow() {
        indexes().forEach(column -> widths[column] = narrowWidth(columns.get(column)));
        if (fits()) {
            return;
        }
        gap = 1;
        if (fits() && columns.stream().skip(1).allMatch(Column::numeric)) {
            return;
        }
        gap = GAP;
        narrowText();
    }

    private static int narrowWidth(Column column) {
        int word = HEADING_WORDS
                .splitToStream(column.heading)
                .mapToInt(each -> each.strip().length())
                .max()
                .orElse(0);
        return Math.max(column.cellWidth, Math.min(word, MIN_TEXT_WIDTH));
    }

    private void narrowText() {
        int[] whole = widths.clone();
        List<Integer> texts =
                indexes().filter(column -> !columns.get(column).numeric).boxed().toList();
        while (!fits() && texts.stream().anyMatch(column -> widths[column] > MIN_TEXT_WIDTH)) {
            widths[
                    texts.stream()
                            .max(Comparator.comparingInt(column -> widths[column]))
                            .orElseThrow()]--;
        }
        if (!fits()) {
            texts.forEach(column -> widths[column] = Math.min(whole[column], TEXT_WIDTH_IN_BLOCKS));
            int widest = indexes().skip(1).map(column -> widths[column]).max().orElse(0);
            widths[0] = Math.max(1, Math.min(widths[0], Prose.WIDTH - gap - widest));
        }
    }

    private IntStream indexes() {
        return IntStream.range(0, widths.length);
    }

    private boolean fits() {
        return widthOf(indexes().boxed().toList()) <= Prose.WIDTH;
    }

    private int widthOf(List<Integer> block) {
        return block.stream().mapToInt(column -> widths[column] + gap).sum() - gap;
    }

    int width(int column) {
        return widths[column];
    }

    int gap() {
        return gap;
    }

    /** The columns of each block. */
    List<List<Integer>> blocks() {
        List<List<Integer>> blocks = new ArrayList<>();
        List<Integer> block = new ArrayList<>(List.of(0));
        for (int column = 1; column < widths.length; column++) {
            if (widths[column] == 0) {
                continue;
            }
            if (block.size() > 1 && widthOf(block) + gap + widths[column] > Prose.WIDTH) {
                blocks.add(block);
                block = new ArrayList<>(List.of(0));
            }
            block.add(column);
        }
        blocks.add(block);
        return blocks;
    }

    static List<String> headingLines(String heading, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : HEADING_WORDS.split(heading)) {
            if (!line.isEmpty() && line.length() + word.length() > width) {
                lines.addAll(Prose.lines(line, width));
                line = "";
            }
            line = (line + word).stripLeading();
        }
        lines.addAll(Prose.lines(line, width));
        return lines;
    }
}
