package hardpoint.lab.engine;

import com.google.common.collect.Streams;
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
            Optional<String> fault = failedPart(robot);
            if (fault.isPresent()) {
                return outcome.rejected(BattleOutcome.Status.PART_BENCHED, robot.name() + ": " + fault.get(), index);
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

    /** The last report of a robot built by 0.1.0 only flags the part. */
    private static Optional<String> failedPart(BattleOutcome.Robot robot) {
        return Stream.of(TelemetryText.FAULTS_PROPERTY, TelemetryText.PROPERTY)
                .flatMap(key -> Streams.findLast(robot.properties().getOrDefault(key, List.of()).stream()).stream())
                .map(TelemetryText::read)
                .flatMap(report -> Stream.concat(
                        report.faults().stream().map(Telemetry.Fault::describe),
                        report.parts().stream()
                                .filter(Telemetry.PartTime::benched)
                                .map(part -> part.name() + " failed; the robot's console says why")))
                .findFirst();
    }
}
