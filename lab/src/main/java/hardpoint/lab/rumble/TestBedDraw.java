package hardpoint.lab.rumble;

import com.google.common.collect.Maps;
import hardpoint.lab.league.TestBed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws opponents at random, so that each band of strength gets as many as its share of the rumble calls for. */
public final class TestBedDraw {
    /** With the challenger, that is the melee rumble's ten. */
    public static final int MELEE_OPPONENTS = 9;

    private final TestBed all;
    /** Shuffled. */
    private final Map<Integer, List<TestBed.Entry>> bands = new TreeMap<>();

    private final Map<Integer, Double> shares;
    private final Random random;

    /** @param all has a duel with each robot that is at hand */
    public TestBedDraw(TestBed all, Random random) {
        this.all = all;
        this.random = random;
        all.entries()
                .forEach(entry -> bands.computeIfAbsent(entry.band(), band -> new ArrayList<>())
                        .add(entry));
        bands.values().forEach(band -> Collections.shuffle(band, random));
        shares = Maps.toMap(bands.keySet(), all::shareOf);
    }

    /** Takes this share of each band out, for a draw that has no robot in common with this one. */
    public TestBedDraw keepBack(double share) {
        List<TestBed.Entry> kept = new ArrayList<>();
        for (List<TestBed.Entry> band : bands.values()) {
            List<TestBed.Entry> some = band.subList(0, (int) (share * band.size()));
            kept.addAll(some);
            some.clear();
        }
        return new TestBedDraw(all.with(kept), random);
    }

    public TestBed duels(int count) {
        return all.with(pick(count));
    }

    /** No fields if there are too few robots for one. */
    public TestBed melees(int count) {
        List<TestBed.Entry> fields = new ArrayList<>();
        boolean enough = bands.values().stream().mapToInt(List::size).sum() >= MELEE_OPPONENTS;
        while (enough && fields.size() < count) {
            List<TestBed.Entry> field = randomField();
            fields.add(new TestBed.Entry(
                    field.stream()
                            .map(entry -> entry.opponents().get(0))
                            .sorted()
                            .toList(),
                    field.stream().collect(Collectors.averagingDouble(TestBed.Entry::aps)),
                    null));
        }
        return new TestBed(all.ranking(), "", 0, List.of())
                .with(fields.stream().distinct().toList());
    }

    /** Each next one comes from the band where it cuts the error most, as in Huntington and Hill's apportionment. */
    private List<TestBed.Entry> pick(int count) {
        List<Map.Entry<TestBed.Entry, Double>> claims = new ArrayList<>();
        bands.forEach((band, entries) -> IntStream.range(0, entries.size())
                .forEach(taken ->
                        claims.add(Map.entry(entries.get(taken), shareOf(band) / Math.sqrt(taken * (taken + 1.0))))));
        return strongest(claims, count);
    }

    /** A robot's chance is its band's share, divided among the band's robots (Efraimidis and Spirakis's sampling). */
    private List<TestBed.Entry> randomField() {
        List<Map.Entry<TestBed.Entry, Double>> claims = new ArrayList<>();
        bands.forEach((band, entries) -> entries.forEach(
                entry -> claims.add(Map.entry(entry, shareOf(band) / entries.size() / random.nextExponential()))));
        return strongest(claims, MELEE_OPPONENTS);
    }

    private double shareOf(int band) {
        return shares.getOrDefault(band, 0.0);
    }

    private static List<TestBed.Entry> strongest(List<Map.Entry<TestBed.Entry, Double>> claims, int count) {
        return claims.stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }
}
