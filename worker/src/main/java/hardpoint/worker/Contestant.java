package hardpoint.worker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import robocode.BattleResults;

/** What the engine gives one score to: a robot, or a team. */
final class Contestant {
    final int index;
    final BattleRequest.RobotJar jar;
    final List<RobotStatsCollector> members;
    final CrashLog crashes = new CrashLog();

    Contestant(int index, BattleRequest.RobotJar jar) {
        this.index = index;
        this.jar = jar;
        members = jar.robots().stream().map(RobotStatsCollector::new).toList();
    }

    String name() {
        return jar.members().isEmpty() ? members.get(0).name() : jar.className();
    }

    String console() {
        return members.stream().map(RobotStatsCollector::console).collect(Collectors.joining());
    }

    BattleOutcome.Robot result(BattleResults scores) {
        BattleOutcome.RobotStats stats = new BattleOutcome.RobotStats(
                scores.getScore(),
                scores.getSurvival(),
                scores.getFirsts(),
                scores.getBulletDamage(),
                sum(RobotStatsCollector::damageTaken),
                (int) sum(RobotStatsCollector::shots),
                (int) sum(RobotStatsCollector::hits),
                (int) sum(RobotStatsCollector::skippedTurns),
                (long) sum(RobotStatsCollector::turns),
                (long) sum(RobotStatsCollector::cpuNanos));
        String console = console();
        // The leader speaks for a team, but a part may fail in any member.
        Map<String, List<String>> properties = new HashMap<>();
        members.forEach(member -> member.properties().forEach(properties::putIfAbsent));
        return new BattleOutcome.Robot(
                name(),
                stats,
                properties,
                console,
                members.stream().allMatch(RobotStatsCollector::isSentry),
                crashes.result(console));
    }

    private double sum(ToDoubleFunction<RobotStatsCollector> figure) {
        return members.stream().mapToDouble(figure).sum();
    }
}
