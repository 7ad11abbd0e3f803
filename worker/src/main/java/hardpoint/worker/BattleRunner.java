package hardpoint.worker;

import hardpoint.worker.warm.WarmLoaders;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import net.sf.robocode.security.HiddenAccess;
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
    private final Optional<WarmLoaders> loaders;
    private final AtomicLong turns;
    private final RobotThreads threads;
    private final RobocodeEngine engine;
    private final Consumer<Serializable> toLab;
    private final boolean timeToSpare;
    private List<RobotSpecification> repository = List.of();

    /** @param toLab sends a message while a battle runs */
    BattleRunner(
            EngineHome home,
            Optional<WarmLoaders> loaders,
            AtomicLong turns,
            RobotThreads threads,
            Consumer<Serializable> toLab)
            throws IOException {
        this.home = home;
        this.loaders = loaders;
        this.turns = turns;
        this.threads = threads;
        this.toLab = toLab;
        timeToSpare = home.hasTurnLimit();
        engine = new RobocodeEngine(home.folder().toFile());
    }

    BattleOutcome run(BattleRequest request) throws IOException, ReflectiveOperationException {
        BattleMonitor monitor = new BattleMonitor(request, turns, threads, toLab);
        engine.addBattleListener(monitor);
        try {
            List<RobotSpecification> robots = new ArrayList<>();
            List<Integer> places = new ArrayList<>();
            install(request.robots());
            for (int index = 0; index < request.entrants().size(); index++) {
                BattleRequest.RobotJar contestant = request.entrants().get(index);
                for (BattleRequest.RobotJar robot : contestant.robots()) {
                    Optional<RobotSpecification> found = find(robot);
                    if (found.isEmpty()) {
                        return monitor.failedToLoad(robot.className(), index);
                    }
                    robots.add(contestant.members().isEmpty() ? found.get() : inTeam(found.get(), contestant, index));
                    places.add(index);
                }
            }
            threads.expect(robots.stream().map(BattleRunner::engineName).toList(), places);
            home.clearRobotData();
            KeptData keptData = new KeptData(home, request);
            if (request.keepData()) {
                keptData.restore();
            }
            if (request.seed() == null) {
                RandomFactory.setRandom(new Random());
            } else {
                SeededRandom.install(request.seed(), request.stoppedClock() && timeToSpare);
            }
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
            if (loaders.isPresent()) {
                loaders.get().resetAfterBattle();
            }
            if (request.keepData()) {
                keptData.save();
            }
            return monitor.outcome();
        } finally {
            engine.removeBattleListener(monitor);
        }
    }

    private static String engineName(RobotSpecification robot) {
        return robot.getVersion() == null ? robot.getName() : robot.getName() + " " + robot.getVersion();
    }

    /**
     * Marks a robot as the engine marks the members of a team file. Left to read that file, the engine would take any
     * installed robot of a member's name, and fight on without one that it cannot find.
     */
    private static RobotSpecification inTeam(RobotSpecification robot, BattleRequest.RobotJar team, int index) {
        RobotSpecification member = HiddenAccess.createSpecification(
                HiddenAccess.getFileSpecification(robot),
                robot.getName(),
                robot.getAuthorName(),
                robot.getWebpage(),
                robot.getVersion(),
                robot.getRobocodeVersion(),
                String.valueOf(robot.getJarFile()),
                robot.getClassName(),
                robot.getDescription());
        HiddenAccess.setTeamName(member, String.format(Locale.ROOT, "%s[%4d]", team.className(), index));
        return member;
    }

    private void install(List<BattleRequest.RobotJar> robots) throws IOException {
        boolean changed = false;
        for (BattleRequest.RobotJar robot : robots) {
            changed |= install(robot);
        }
        if (changed) {
            repository = List.of(engine.getLocalRepository());
        }
    }

    /** Returns whether the JAR is new here. */
    private boolean install(BattleRequest.RobotJar robot) throws IOException {
        Path original = Path.of(robot.jar());
        Path installed = home.jarOf(robot);
        if (Files.exists(installed)) {
            return false;
        }
        if (loaders.isPresent()) {
            loaders.get().install(original, installed);
        } else {
            Files.copy(original, installed);
        }
        return true;
    }

    private Optional<RobotSpecification> find(BattleRequest.RobotJar wanted) {
        return repository.stream()
                .filter(robot -> wanted.className().equals(robot.getClassName()))
                .filter(robot -> String.valueOf(robot.getJarFile()).contains(wanted.digest()))
                .findFirst();
    }
}
