package hardpoint.lab;

import java.io.IOException;
import java.nio.file.Path;

/** Parts that each have one well-known fault. Their ids give nothing away. */
final class PlantedFaults {
    private static final String BIASED_GUN = """
            @Extension @Id("alpha") public class Alpha implements Gun {
                public record Settings(@Setting(byDefault = "knn", meaning = "The gun.") Lineup<Gun> guns) {}
                private final Gun gun;
                @Inject public Alpha(Settings settings) { gun = settings.guns().create().get(0); }
                public double aim(Wave wave) { return gun.aim(wave) + 0.13; }
                public void learn(Visit visit) { gun.learn(visit); }
            }""";

    private static final String WALL_HUGGER = """
            @Extension @Id("bravo") public class Bravo implements Movement {
                private final java.util.random.RandomGenerator random;
                private int way = 1;
                @Inject public Bravo(java.util.random.RandomGenerator random) { this.random = random; }
                public Drive drive(World world) {
                    Snapshot me = world.me();
                    Arena arena = world.arena();
                    way = random.nextDouble() < 0.03 ? -way : way;
                    Point centre = arena.centre();
                    double angle = centre.bearingTo(me) + way * 0.15;
                    return Drive.along(me.body(), me.bearingTo(centre.project(angle, arena.room(centre, angle) - 12)), 100);
                }
            }""";

    private static final String ONE_WAY_ORBIT = """
            @Extension @Id("charlie") public class Charlie implements Movement {
                public Drive drive(World world) {
                    Snapshot me = world.me();
                    Point centre = world.arena().centre();
                    Point goal = centre.project(centre.bearingTo(me) + 0.4, 230);
                    return new Drive(Angles.relative(me.bearingTo(goal) - me.heading()), 100);
                }
            }""";

    private static final String STILL_WHEN_CLOSE = """
            @Extension @Id("delta") public class Delta implements Tactic {
                private final EventLog log;
                @Inject public Delta(EventLog log) { this.log = log; }
                public Optional<Takeover> act(World world) {
                    Snapshot me = world.me();
                    return world.target().map(Enemy::last).filter(enemy -> me.distanceTo(enemy) < 200).map(enemy -> {
                        log.mark("the enemy is near");
                        log.count("turns held", 1);
                        return new Takeover(Drive.STILL, me.bearingTo(enemy), 2);
                    });
                }
            }""";

    private PlantedFaults() {}

    static Path plugin(Path folder) throws IOException {
        return Fixtures.plugin(folder, "planted", "1", BIASED_GUN, WALL_HUGGER, ONE_WAY_ORBIT, STILL_WHEN_CLOSE);
    }
}
