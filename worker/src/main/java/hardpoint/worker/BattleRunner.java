package hardpoint.worker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RandomFactory;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;

/** Runs battles on this process's engine. */
final class BattleRunner {
    private static final long INACTIVITY_TURNS = 450;
    private static final double COOLING_RATE = 0.1;

    private final EngineHome home;
    private final AtomicLong turns;
    private final RobocodeEngine engine;
    private List<RobotSpecification> repository = List.of();

    BattleRunner(EngineHome home, AtomicLong turns) {
        this.home = home;
        this.turns = turns;
        engine = new RobocodeEngine(home.folder().toFile());
    }

    BattleOutcome run(BattleRequest request) throws IOException {
        BattleMonitor monitor = new BattleMonitor(request, turns);
        engine.addBattleListener(monitor);
        try {
            List<RobotSpecification> robots = new ArrayList<>();
            install(request.entrants());
            for (BattleRequest.RobotJar entrant : request.entrants()) {
                Optional<RobotSpecification> found = find(entrant);
                if (found.isEmpty()) {
                    return monitor.refused(entrant);
                }
                robots.add(found.get());
            }
            if (!request.keepData()) {
                home.clearRobotData();
            }
            RandomFactory.setRandom(request.seed() == null ? new Random() : new Random(request.seed()));
            BattleRequest.Rules rules = request.rules();
            engine.runBattle(
                    new BattleSpecification(
                            rules.rounds(),
                            INACTIVITY_TURNS,
                            COOLING_RATE,
                            rules.hideNames(),
                            new BattlefieldSpecification(rules.width(), rules.height()),
                            robots.toArray(RobotSpecification[]::new)),
                    true);
            return monitor.outcome();
        } finally {
            engine.removeBattleListener(monitor);
        }
    }

    private void install(List<BattleRequest.RobotJar> entrants) throws IOException {
        boolean changed = false;
        for (BattleRequest.RobotJar entrant : entrants) {
            changed |= home.install(entrant);
        }
        if (changed) {
            repository = List.of(engine.getLocalRepository());
        }
    }

    private Optional<RobotSpecification> find(BattleRequest.RobotJar entrant) {
        return repository.stream()
                .filter(robot -> entrant.className().equals(robot.getClassName()))
                .filter(robot -> String.valueOf(robot.getJarFile()).contains(entrant.digest()))
                .findFirst();
    }
}
