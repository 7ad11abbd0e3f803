package hardpoint.lab.text;

import com.google.common.base.Splitter;
import hardpoint.lab.text.Table.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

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

    private final List<Column> columns;
    int gap = GAP;

    /** Sets the columns' widths. */
    TableLayout(List<Column> columns) {
        this.columns = columns;
        columns.forEach(column ->
                column.width = Math.max(cellWidth(column), column.heading().length()));
        if (!fits(columns)) {
            narrow();
            columns.stream()
                    .sorted(Comparator.comparingInt(column -> column.heading().length() - column.width))
                    .forEach(this::unwrapHeadingIfRoom);
        }
    }

    private static int cellWidth(Column column) {
        return column.cells.stream().skip(1).map(cell -> cell.text().length()).reduce(0, Math::max);
    }

    private static int narrowWidth(Column column) {
        int word = HEADING_WORDS
                .splitToStream(column.heading())
                .map(each -> each.strip().length())
                .reduce(0, Math::max);
        return Math.max(cellWidth(column), Math.min(word, MIN_TEXT_WIDTH));
    }

    private void narrow() {
        columns.forEach(column -> column.width = narrowWidth(column));
        gap = fits(columns) ? GAP : 1;
        if (fits(columns) && columns.stream().skip(1).allMatch(column -> column.numeric)) {
            return;
        }
        gap = GAP;
        List<Column> texts = columns.stream().filter(column -> !column.numeric).toList();
        while (!fits(columns) && texts.stream().anyMatch(column -> column.width > MIN_TEXT_WIDTH)) {
            Collections.max(texts, Comparator.comparingInt(column -> column.width)).width--;
        }
        if (!fits(columns)) {
            texts.forEach(column -> column.width = Math.min(narrowWidth(column), TEXT_WIDTH_IN_BLOCKS));
            int widest = columns.stream().skip(1).map(column -> column.width).reduce(0, Math::max);
            columns.get(0).width = Math.max(1, Math.min(columns.get(0).width, Prose.WIDTH - gap - widest));
        }
    }

    private void unwrapHeadingIfRoom(Column column) {
        int blocks = blocks().size();
        int narrow = column.width;
        column.width = Math.max(narrow, column.heading().length());
        if (blocks().size() > blocks || !blocks().stream().allMatch(this::fits)) {
            column.width = narrow;
        }
    }

    private boolean fits(List<Column> block) {
        return block.stream().mapToInt(column -> column.width + gap).sum() - gap <= Prose.WIDTH;
    }

    List<List<Column>> blocks() {
        List<List<Column>> blocks = new ArrayList<>();
        List<Column> block = new ArrayList<>(List.of(columns.get(0)));
        for (Column column :
                columns.stream().skip(1).filter(each -> each.width > 0).toList()) {
            block.add(column);
            if (block.size() > 2 && !fits(block)) {
                blocks.add(block.subList(0, block.size() - 1));
                block = new ArrayList<>(List.of(columns.get(0), column));
            }
        }
        blocks.add(block);
        return blocks;
    }

    static List<String> headingLines(Column column) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : HEADING_WORDS.split(column.heading())) {
            if (!line.isEmpty() && line.length() + word.length() > column.width) {
                lines.addAll(Prose.lines(line, column.width));
                line = "";
            }
            line = (line + word).stripLeading();
        }
        lines.addAll(Prose.lines(line, column.width));
        return lines;
    }
}
