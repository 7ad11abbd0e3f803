package hardpoint.robot;

import hardpoint.kernel.Kernel;
import hardpoint.kernel.turn.Telemetry;
import java.util.List;
import robocode.AdvancedRobot;

/** Tells the lab, through debug properties, how one round went inside the robot. */
final class LabReporter {
    private final AdvancedRobot robot;
    private boolean reportedRound;
    private int faultCount;
    private String faultText = "";

    LabReporter(AdvancedRobot robot) {
        this.robot = robot;
    }

    void reportTurn(Kernel kernel) {
        reportFaults(kernel.faults());
        String news = kernel.tracer().takeNews();
        if (!news.isEmpty()) {
            robot.setDebugProperty(RecordingRobot.TRACE_PROPERTY, news);
        }
    }

    /** Repeated every turn, since the engine can drop the properties of a turn that comes late. */
    private void reportFaults(List<Telemetry.Fault> faults) {
        if (faults.size() > faultCount) {
            faultCount = faults.size();
            faultText = TelemetryText.write(new Telemetry(0, List.of(), List.of(), faults, List.of()));
        }
        if (faultCount > 0) {
            robot.setDebugProperty(TelemetryText.FAULTS_PROPERTY, faultText);
        }
    }

    /** Only the first call of a round counts. */
    void reportRound(Telemetry telemetry, TurnTimes times) {
        if (!reportedRound) {
            reportedRound = true;
            robot.setDebugProperty(TelemetryText.PROPERTY, TelemetryText.write(telemetry));
            robot.setDebugProperty(TurnTimes.PROPERTY, times.write());
        }
    }
}
