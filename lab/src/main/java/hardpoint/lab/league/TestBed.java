package hardpoint.lab.league;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Opponents that stand for a whole rumble. Each band of strength counts by its share of the ranking, however many of
 * its robots are here. docs/formats.md describes the file, and the store keeps this in JSON.
 *
 * @param reference a robot whose live results are known; empty if there is none
 */
public record TestBed(Ranking ranking, String reference, double referenceAps, List<Entry> entries) {
    private static final String HEADER = "test bed ";
    private static final int VERSION = 1;
    private static final int MAX_RANK = 100_000;
    private static final List<Integer> BAND_EDGES = List.of(0, 30, 45, 55, 65, 75, 100);

    /**
     * One battle.
     *
     * @param aps the opponent's in the rumble, or the mean of a melee's
     * @param referenceShare what the reference robot takes from it there
     */
    public record Entry(
            List<String> opponents, double aps, @Nullable Double referenceShare) {
        /** A melee's field is drawn to stand for the whole table, so all fields are in one band. */
        public int band() {
            return opponents.size() > 1 ? -1 : bandOf(aps);
        }
    }

    private static int bandOf(double aps) {
        return (int) BAND_EDGES.stream()
                .filter(edge -> edge > 0 && edge < 100 && aps >= edge)
                .count();
    }

    /** From 0 to 1. */
    public double shareOf(int band) {
        double[] all = ranking.all();
        // A band that has an opponent has at least that one, even if it falls between the ranks that are known.
        return Math.max(
                        1,
                        Arrays.stream(all)
                                .filter(aps -> band < 0 || bandOf(aps) == band)
                                .count())
                / (double) all.length;
    }

    public TestBed with(List<Entry> others) {
        return new TestBed(
                ranking,
                reference,
                referenceAps,
                others.stream().sorted(Comparator.comparingDouble(Entry::aps)).toList());
    }

    /** Each band is a group. */
    League league(String name) {
        Map<Integer, String> groups = new HashMap<>();
        List<League.Line> lines = entries.stream()
                .map(entry -> new League.Line(
                        entry.opponents,
                        groups.computeIfAbsent(entry.band(), this::nameOf),
                        League.Line.standard(entry.opponents).rules()))
                .toList();
        return new League(name, Scoring.PERCENT_SCORE, lines, this);
    }

    /** By the name of its group. */
    Map<String, Double> bandShares() {
        return entries.stream().map(Entry::band).distinct().collect(Collectors.toMap(this::nameOf, this::shareOf));
    }

    private String nameOf(int band) {
        return band < 0
                ? ""
                : String.format(
                        Locale.ROOT,
                        "APS %d to %d (%.0f%%)",
                        BAND_EDGES.get(band),
                        BAND_EDGES.get(band + 1),
                        100 * shareOf(band));
    }

    public String text() {
        StringBuilder text = new StringBuilder(HEADER + VERSION + "\n");
        text.append("\n# opponents | their APS in the rumble | the reference robot's share against them\n");
        entries.forEach(
                entry -> text.append(line(String.join(", ", entry.opponents), entry.aps, entry.referenceShare)));
        text.append("\n").append(reference.isEmpty() ? "" : line("reference " + reference, referenceAps, null));
        ranking.apsByRank().forEach((rank, aps) -> text.append(line("rank " + rank, aps, null)));
        return text.toString();
    }

    private static String line(String start, double aps, @Nullable Double share) {
        return start + String.format(Locale.ROOT, " | %.2f", aps)
                + (share == null ? "" : String.format(Locale.ROOT, " | %.2f", share)) + "\n";
    }

    static boolean recognizes(List<TextLine> lines) {
        return lines.stream()
                .map(TextLine::withoutComment)
                .filter(text -> !text.isEmpty())
                .limit(1)
                .anyMatch(text -> text.startsWith(HEADER));
    }

    static TestBed parse(List<TextLine> all) {
        List<TextLine> lines = all.stream()
                .map(line -> line.with(line.withoutComment()))
                .filter(line -> !line.text().isEmpty())
                .toList();
        if (!lines.get(0).text().equals(HEADER + VERSION)) {
            throw lines.get(0).error("this Hardpoint reads test beds of format " + VERSION + "; upgrade it");
        }
        SortedMap<Integer, Double> ranks = new TreeMap<>();
        List<Entry> entries = new ArrayList<>();
        Map.Entry<String, Double> reference = Map.entry("", 0.0);
        for (TextLine line : lines.subList(1, lines.size())) {
            List<String> fields = Splitter.on('|').trimResults().splitToList(line.text());
            double aps = percentage(fields, 1, line);
            if (fields.get(0).matches("rank [1-9]\\d{0,8}")) {
                ranks.put(Integer.parseInt(fields.get(0).replace("rank ", "")), aps);
            } else if (fields.get(0).startsWith("reference ")) {
                reference = Map.entry(fields.get(0).replaceFirst("reference ", ""), aps);
            } else {
                List<String> names = Splitter.on(',').trimResults().splitToList(fields.get(0));
                entries.add(new Entry(names, aps, fields.size() > 2 ? percentage(fields, 2, line) : null));
            }
        }
        if (ranks.size() < 2 || ranks.firstKey() != 1 || ranks.lastKey() > MAX_RANK) {
            throw lines.get(0)
                    .error("a test bed needs the lines \"rank N | APS\" of the first robot and the last, of at most "
                            + MAX_RANK);
        }
        return new TestBed(new Ranking(ranks), reference.getKey(), reference.getValue(), List.of()).with(entries);
    }

    private static double percentage(List<String> fields, int index, TextLine line) {
        Double value = index < fields.size() ? Doubles.tryParse(fields.get(index)) : null;
        if (value == null || !(value >= 0 && value <= 100)) {
            throw line.error("expected a name, a | and a number from 0 to 100, as in \"jam.mini.Raiko 0.43 | 74.35\"");
        }
        return value;
    }
}
