package hardpoint.plugins.melee;

import hardpoint.api.Angles;
import hardpoint.api.Enemy;
import hardpoint.api.Id;
import hardpoint.api.Physics;
import hardpoint.api.Radar;
import hardpoint.api.Snapshot;
import hardpoint.api.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pf4j.Extension;

@Extension
@Id(
        value = "shared",
        summary = "A team's radar: each member watches its own share of the enemies, and locks on if that is one.")
public final class SharedRadar implements Radar {
    private static final int LOST_TURNS = 10;
    private static final double LOCK_WIDTH = 2 * Physics.HALF_WIDTH;

    private double sweep = 1;

    @Override
    public double turn(World world) {
        List<Enemy> enemies = world.enemies().stream()
                .filter(enemy -> !enemy.sentry() && world.time() - enemy.last().time() <= LOST_TURNS)
                .sorted(Comparator.comparing(Enemy::name))
                .toList();
        if (enemies.isEmpty() || enemies.size() < world.others()) {
            return sweep * Math.PI;
        }
        List<Enemy> share = shareOf(enemies, world);
        Snapshot oldest = Collections.min(
                        share, Comparator.comparingInt(enemy -> enemy.last().time()))
                .last();
        double turn = Angles.relative(world.me().bearingTo(oldest) - world.radarHeading());
        sweep = turn < 0 ? -1 : 1;
        double unsure = LOCK_WIDTH + Physics.MAX_SPEED * (world.time() - oldest.time());
        return share.size() > 1
                ? sweep * Math.PI
                : turn + sweep * Angles.of(unsure, world.me().distanceTo(oldest));
    }

    /** Every member knows the same enemies and members, so all deal them out alike. */
    private static List<Enemy> shareOf(List<Enemy> enemies, World world) {
        int members = world.team().mates().size() + 1;
        int first = world.team().place() % enemies.size();
        List<Enemy> share = IntStream.iterate(first, index -> index < enemies.size(), index -> index + members)
                .mapToObj(enemies::get)
                .filter(enemy -> world.me().distanceTo(enemy.last()) < Physics.RADAR_RANGE)
                .toList();
        return share.isEmpty() ? enemies : share;
    }
}
