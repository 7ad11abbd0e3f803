package hardpoint.lab.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Maps;
import hardpoint.lab.league.LeagueReader;
import hardpoint.lab.league.Ranking;
import hardpoint.lab.league.Schedule;
import hardpoint.lab.league.TestBed;
import hardpoint.lab.play.ScriptedWorkers;
import hardpoint.lab.play.Shard;
import hardpoint.lab.rumble.TestBedDraw;
import hardpoint.lab.stats.Interval;
import hardpoint.lab.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectionTest {
    private static final int ROBOTS = 1000;

    @TempDir
    private Path folder;

    /** What a strong robot takes from each robot of a made-up rumble, and what a similar one takes. */
    private record Rumble(TestBed table, Map<TestBed.Entry, Double> shares) {
        static Rumble of(Random random) {
            Map<TestBed.Entry, Double> shares = new LinkedHashMap<>();
            for (int robot = 0; robot < ROBOTS; robot++) {
                double aps = 5 + 85.0 * robot / ROBOTS;
                double trouble = aps * aps / 400 * random.nextExponential();
                double own = aps / 30 * random.nextExponential();
                shares.put(
                        new TestBed.Entry(List.of("r.R" + robot), aps, 100 - trouble / 2),
                        Math.max(0, 100 - trouble - own));
            }
            List<TestBed.Entry> entries = List.copyOf(shares.keySet());
            Ranking ranking =
                    Ranking.of(entries.stream().map(TestBed.Entry::aps).toList());
            double referenceAps = entries.stream().collect(Collectors.averagingDouble(TestBed.Entry::referenceShare));
            return new Rumble(new TestBed(ranking, "r.Reference", referenceAps, entries), shares);
        }

        double aps() {
            return shares.values().stream().collect(Collectors.averagingDouble(share -> share));
        }

        /** From robots at hand that lean strong, as collections do. */
        Interval project(boolean withReference, Random random) {
            TestBed atHand = new TestBed(
                    table.ranking(),
                    withReference ? table.reference() : "",
                    table.referenceAps(),
                    table.entries().stream()
                            .filter(entry -> random.nextDouble() < Math.pow(entry.aps() / 100, 2))
                            .toList());
            TestBed bed = new TestBedDraw(atHand, random).duels(80);
            return Projection.of(
                            bed,
                            bed.entries().stream()
                                    .map(entry -> new Projection.Result("", entry, shares.get(entry)))
                                    .toList(),
                            35)
                    .aps();
        }
    }

    @Test
    void theIntervalHoldsTheWholeRumblesApsAndAReferenceRobotNarrowsIt() {
        Random random = new Random(1);
        Rumble rumble = Rumble.of(random);

        Map<Boolean, List<Interval>> trials = Maps.toMap(
                List.of(false, true),
                reference -> Stream.generate(() -> rumble.project(reference, random))
                        .limit(60)
                        .toList());

        assertThat(trials.values())
                .allSatisfy(intervals -> assertThat(intervals)
                        .filteredOn(aps -> aps.low() < rumble.aps() && rumble.aps() < aps.high())
                        .hasSizeGreaterThanOrEqualTo(54));
        assertThat(trials.get(true).stream().mapToDouble(Interval::margin).sum())
                .isLessThan(0.7
                        * trials.get(false).stream()
                                .mapToDouble(Interval::margin)
                                .sum());
    }

    @Test
    void aRobotsUsualSharesAddUpToItsAps() {
        double[] table = IntStream.range(0, ROBOTS)
                .mapToDouble(rank -> 90 - 80.0 * rank / ROBOTS)
                .toArray();
        Ratings ratings = new Ratings(table);

        assertThat(ratings.share(70, 70)).isCloseTo(50, within(1e-6));
        assertThat(IntStream.range(0, 50)
                        .mapToDouble(step -> ratings.share(80, table[20 * step + 10]))
                        .average()
                        .orElseThrow())
                .isCloseTo(80, within(0.3));
    }

    @Test
    void aTestBedWeighsTheRobotsAtHandByTheirBandsLeavesOutTheChallengerAndSaysWhatItCovers() throws IOException {
        // Of these 11 robots, 3 are under 30 and 3 are over 75.
        Path file = Files.writeString(folder.resolve("bed.txt"), """
            test bed 1
            a.Weak 1 | 10
            b.Strong 1 | 80   # a comment
            c.Strong 2 | 90
            d.Missing 1 | 50
            my.Robot 0.9 | 60
            rank 1 | 100
            rank 11 | 0
            """);
        Schedule schedule = Schedule.of(
                LeagueReader.read(file.toString(), folder, List.of("my.Robot 1.0")),
                name -> Optional.of(ScriptedWorkers.robot(name)).filter(robot -> !name.contains("Missing")),
                name -> "");
        Map<String, Double> shares = Map.of("a.Weak 1", 80.0, "b.Strong 1", 70.0, "c.Strong 2", 50.0);
        ScriptedWorkers workers = new ScriptedWorkers(
                battle -> shares.get(battle.entrants().get(1).className()));

        try (Store store = new Store(folder.resolve("results.db"))) {
            workers.runner(store).playSeasons(ScriptedWorkers.challenger("my.Robot 1.0"), schedule, 0, 1, Shard.WHOLE);
            Summary summary = Summary.allOf(store.runs().get(0), store).get(0);

            assertThat(summary.aps()).isCloseTo(70, within(1e-9));
            assertThat(summary.groups())
                    .map(Summary.Line::name)
                    .containsExactly("APS 0 to 30 (27%)", "APS 75 to 100 (27%)");
            assertThat(summary.projection().inWords())
                    .contains("APS: 70.00", "among 11 robots", "from 3 pairings", "hold 55% of the rumble");
            assertThat(summary.projection().problemBots())
                    .map(Projection.Opponent::name)
                    .containsExactly("a.Weak 1");
        }
    }
}
