package hardpoint.lab.replay;

import hardpoint.api.Fate;
import hardpoint.api.Point;
import hardpoint.api.Shot;
import hardpoint.api.Span;
import hardpoint.api.Wave;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.recording.Recording;
import hardpoint.worker.BattleOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The enemy bullets of a recording, by the shots that the robot detected. */
public final class RecordedBullets {
    private record Moment(int round, int fireTime) {}

    private final Map<Moment, List<BattleOutcome.Bullet>> bullets;

    public RecordedBullets(Recording recording) {
        bullets = recording.bullets().stream()
                .filter(bullet -> bullet.owner() != 0)
                .collect(Collectors.groupingBy(bullet -> new Moment(bullet.round(), bullet.fireTime())));
    }

    /** The shots detected this turn that the movement had to dodge. Those fired while a tactic drove are left out. */
    static List<Shot> toDodge(World world, Orders recorded) {
        return recorded.byTactic()
                ? List.of()
                : world.detected().stream()
                        .filter(shot -> shot.fate() == Fate.FLYING)
                        .toList();
    }

    /** The guess factors at which a robot would be hit by a wave's bullet; empty if the shot was misread. */
    public Optional<Span> struck(int round, Wave wave) {
        return heading(round, wave)
                .map(heading -> Span.around(wave.guessFactorOf(heading), wave.halfWidthAt(wave.distance())));
    }

    Optional<Double> heading(int round, Wave wave) {
        return bullets.getOrDefault(new Moment(round, wave.fireTime()), List.of()).stream()
                .filter(bullet -> wave.origin().distanceTo(new Point(bullet.x(), bullet.y())) < 1)
                .findFirst()
                .map(BattleOutcome.Bullet::heading);
    }
}
