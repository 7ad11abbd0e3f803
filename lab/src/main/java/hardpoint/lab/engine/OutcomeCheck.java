package hardpoint.lab.engine;

import hardpoint.kernel.turn.Telemetry;
import hardpoint.robot.TelemetryText;
import hardpoint.worker.BattleOutcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Rejects a battle that was played to its end, but whose scores do not measure the robots in it. */
final class OutcomeCheck {
    private OutcomeCheck() {}

    static BattleOutcome check(BattleOutcome outcome, int rounds) {
        List<BattleOutcome.Robot> robots = outcome.robots();
        for (int index = 0; index < robots.size(); index++) {
            BattleOutcome.Robot robot = robots.get(index);
            Optional<String> benched = benchedPart(robot);
            if (benched.isPresent()) {
                return outcome.rejected(BattleOutcome.Status.PART_BENCHED, robot.name() + ": " + benched.get(), index);
            }
        }
        for (int index = 0; index < robots.size(); index++) {
            BattleOutcome.Crashes crashes = robots.get(index).crashes();
            if (crashes != null && 2 * crashes.rounds() > rounds) {
                return outcome.rejected(
                        BattleOutcome.Status.CRASHED, robots.get(index).name() + " " + crashes.inWords(rounds), index);
            }
        }
        if (!robots.isEmpty()
                && (robots.get(0).sentry() || robots.stream().skip(1).allMatch(BattleOutcome.Robot::sentry))) {
            int sentry = robots.get(0).sentry() ? 0 : 1;
            return outcome.rejected(
                    BattleOutcome.Status.ONLY_SENTRIES,
                    robots.get(sentry).name() + " is a border sentry, which Robocode does not score",
                    sentry);
        }
        return outcome;
    }

    /** Robots built by earlier versions report no faults, only a console entry and a flag on the part. */
    private static Optional<String> benchedPart(BattleOutcome.Robot robot) {
        List<Telemetry> reports = Stream.of(TelemetryText.FAULTS_PROPERTY, TelemetryText.PROPERTY)
                .flatMap(key -> robot.properties().getOrDefault(key, List.of()).stream().reduce((a, b) -> b).stream())
                .map(TelemetryText::read)
                .toList();
        return reports.stream()
                .flatMap(report -> report.faults().stream())
                .findFirst()
                .or(() -> Optional.ofNullable(robot.loggedFault())
                        .map(fault ->
                                new Telemetry.Fault(fault.part(), fault.round(), fault.turn(), fault.stackTrace())))
                .map(Telemetry.Fault::describe)
                .or(() -> reports.stream()
                        .flatMap(report -> report.parts().stream())
                        .filter(Telemetry.PartTime::benched)
                        .findFirst()
                        .map(part -> "the part \"" + part.name() + "\" failed, and the robot did not say why"));
    }
}
