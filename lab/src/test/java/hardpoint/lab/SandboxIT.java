package hardpoint.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.Catalog;
import hardpoint.assembly.jar.Assembler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What gets a robot banned does not build, and what builds runs. */
class SandboxIT {
    private static final String IMPORTS = Stream.of(("io math nio nio.charset text time time.chrono time.format"
                            + " time.temporal util.concurrent util.concurrent.atomic util.function util.random"
                            + " util.stream util.zip")
                    .split(" "))
            .map(name -> "import java." + name + ".*;")
            .collect(Collectors.joining());

    /** A statement, and what the refusal must say after "calls". */
    private static final List<String> REFUSED = """
            Arrays.parallelSort(new int[1]); | java.util.Arrays.parallelSort, which is not allowed in a robot: it can run
            Arrays.parallelPrefix(new int[1], Math::max); | java.util.Arrays.parallelPrefix
            Arrays.parallelSetAll(new int[1], n -> n); | java.util.Arrays.parallelSetAll
            IntStream.range(0, 9).parallel(); | java.util.stream.IntStream.parallel
            new TreeSet<>().parallelStream(); | java.util.TreeSet.parallelStream
            new Bag().parallelStream(); | fixture.Bag.parallelStream
            Supplier<Object> later = new Bag()::parallelStream; | java.util.Collection.parallelStream
            StreamSupport.stream(new Bag().spliterator(), true); | java.util.stream.StreamSupport.stream
            StreamSupport.stream(null, wave.power() > 1 ? true : false); | java.util.stream.StreamSupport.stream
            CompletableFuture.supplyAsync(() -> 1); | java.util.concurrent.CompletableFuture.supplyAsync
            new CompletableFuture<>().orTimeout(1, null); | java.util.concurrent.CompletableFuture.orTimeout
            Executors.newSingleThreadExecutor(); | java.util.concurrent.Executors.newSingleThreadExecutor
            new ScheduledThreadPoolExecutor(1); | new java.util.concurrent.ScheduledThreadPoolExecutor
            ForkJoinPool.commonPool(); | java.util.concurrent.ForkJoinPool.commonPool
            ((RecursiveAction) null).fork(); | java.util.concurrent.RecursiveAction.fork
            new ConcurrentHashMap<>().forEachKey(1, key -> {}); | java.util.concurrent.ConcurrentHashMap.forEachKey
            new SubmissionPublisher<>(); | new java.util.concurrent.SubmissionPublisher
            new Timer(); | new java.util.Timer
            new Worker().start(); | fixture.Worker.start
            java.lang.ref.Cleaner.create(); | java.lang.ref.Cleaner.create
            new ObjectInputStream(null).setObjectInputFilter(null); | java.io.ObjectInputStream.setObjectInputFilter
            new java.awt.Font("Dialog", 0, 9).getFamily(); | java.awt.Font.getFamily
            SimpleTimeZone.setDefault(null); | java.util.SimpleTimeZone.setDefault
            ResourceBundle.getBundle("weights"); | java.util.ResourceBundle.getBundle
            java.util.logging.Logger.getGlobal(); | java.util.logging.Logger.getGlobal, which a robot's logging does not
            robocode.util.Utils.getRandom(); | robocode.util.Utils.getRandom, which Hardpoint does not allow in a plugin: a replay
            new robocode.Robot(); | new robocode.Robot, which Hardpoint does not allow in a plugin
            """.lines().toList();

    private static final String ALLOWED = """
            System.getenv();
            System.getProperty("user.home");
            TimeZone.getTimeZone("Asia/Tokyo").getDisplayName(Locale.FRANCE);
            ZonedDateTime.now(ZoneId.of("Europe/Oslo")).plus(1, ChronoUnit.DAYS).format(DateTimeFormatter.ISO_DATE);
            HijrahDate.now();
            ZoneId.systemDefault().getRules();
            NumberFormat.getCurrencyInstance(Locale.UK).format(new BigDecimal("1.5"));
            Charset.forName("EUC-KR").encode("a");
            UUID.randomUUID();
            RandomGenerator.of("Random").nextInt();
            ByteBuffer.allocateDirect(8);
            new GZIPOutputStream(new ByteArrayOutputStream()).close();
            var bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(new ConcurrentHashMap<>(Map.of(1, new AtomicLong())));
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            CompletableFuture.completedFuture(1).thenApply(n -> n + 1).join();
            new ConcurrentHashMap<>(Map.of(1, 2)).forEach((key, value) -> {});
            StreamSupport.stream(List.of(1).spliterator(), false).count();
            Thread.currentThread().getStackTrace();
            new java.awt.Font("Dialog", 0, 9).deriveFont(12f).getSize();
            Logger log = LoggerFactory.getILoggerFactory().getLogger("probe");
            MDC.put("round", "first");
            try (var entry = MDC.putCloseable("gun", "probe")) {
                log.info(MarkerFactory.getMarker("AIM"), "marked {}", "first");
            }
            log.atInfo().addMarker(MarkerFactory.getDetachedMarker("AIM")).addKeyValue("key", 1).log("fluent {}", 2);
            java.util.logging.Logger.getLogger("jdk").log(java.util.logging.Level.WARNING, "warned");
            log.info("speed {} angle {}", robocode.Rules.getBulletSpeed(3), robocode.util.Utils.normalAbsoluteAngleDegrees(-90));
            """;

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> aCallThatCouldGetTheRobotBannedIsRefused() throws IOException {
        List<String> sources = new ArrayList<>(
                List.of("public class Bag extends ArrayList<String> {}", "public class Worker extends Thread {}"));
        for (int index = 0; index < REFUSED.size(); index++) {
            sources.add(IMPORTS + PluginRobots.gun("g" + index, column(index, 0)));
        }
        Catalog catalog = PluginRobots.catalog(Fixtures.plugin(folder, "odd", "1", sources.toArray(String[]::new)));

        return IntStream.range(0, REFUSED.size())
                .mapToObj(index -> DynamicTest.dynamicTest(
                        column(index, 0),
                        () -> assertThatThrownBy(
                                        () -> Assembler.check(PluginRobots.loadout("classic", catalog, "g" + index)))
                                .isInstanceOf(UserError.class)
                                .hasMessageStartingWith(
                                        "plugin odd: class fixture.Gg" + index + " calls " + column(index, 1))));
    }

    private static String column(int row, int column) {
        return REFUSED.get(row).split(" \\| ", 2)[column];
    }

    @Test
    void whatIsAllowedRunsWithSecurityOn() throws IOException {
        Path plugin = Fixtures.plugin(folder, "probe", "1", IMPORTS + PluginRobots.gun("probe", ALLOWED));
        Path jar = Assembler.build(PluginRobots.loadout("classic", PluginRobots.catalog(plugin), "probe"), folder);

        assertThat(PluginRobots.fight(jar))
                .contains("probe: marked first", "key=1 fluent 2", "WARN jdk: warned", "speed 11.0 angle 270.0");
    }
}
