package hardpoint.lab.replay;

import hardpoint.api.Fate;
import hardpoint.api.Forecaster;
import hardpoint.api.Shot;
import hardpoint.api.World;
import hardpoint.kernel.turn.Orders;
import hardpoint.lab.PartFailure;
import hardpoint.lab.recording.Recording;
import hardpoint.plan.Wiring;
import hardpoint.robot.TurnCodec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Watches a replay, and shows the parts that predict bullets each enemy shot, as it is detected, with its true heading. */
final class EnemyShots implements Replayer.Watcher {

    interface Question {
        void put(Forecaster part, World world, Shot shot, double heading);
    }

    private record FireTime(int round, int turn) {}

    private final Map<FireTime, List<Recording.TrueBullet>> bullets;
    private final Map<String, Forecaster> forecasters = new LinkedHashMap<>();
    private final Question question;

    EnemyShots(Recording recording, Question question) {
        this.question = question;
        bullets = recording.bullets().stream()
                .filter(bullet -> bullet.owner() != 0)
                .collect(Collectors.groupingBy(bullet -> new FireTime(bullet.round(), bullet.fireTime())));
    }

    /** A wiring whose forecasters, if their names pass the test, are put the question. */
    Wiring asking(Predicate<String> names, Wiring wiring) {
        return (id, arguments) -> {
            Object part = wiring.create(id, arguments);
            if (part instanceof Forecaster forecaster && names.test(arguments.name())) {
                forecasters.put(arguments.name(), forecaster);
            }
            return part;
        };
    }

    /** Leaves out shots that were misread, and those fired while a tactic drove, which no movement had to dodge. */
    @Override
    public void turn(World world, TurnCodec.Turn recorded, Orders replayed) {
        for (Shot shot : world.detected()) {
            if (!recorded.orders().byTactic() && shot.fate() == Fate.FLYING) {
                bullets.getOrDefault(new FireTime(world.round(), shot.wave().fireTime()), List.of()).stream()
                        .filter(bullet -> shot.wave().origin().distanceTo(bullet.origin()) < 1)
                        .findFirst()
                        .ifPresent(bullet -> ask(world, shot, bullet.heading()));
            }
        }
    }

    private void ask(World world, Shot shot, double heading) {
        forecasters.forEach((name, part) -> {
            try {
                question.put(part, world, shot, heading);
            } catch (Exception | Error fault) {
                throw new PartFailure(name, world.round(), world.time(), fault);
            }
        });
    }
}
