package hardpoint.worker.log;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.RobotState;

/** Gathers one robot's track through one round. */
final class TrackLogger {
    private final DoubleStream.Builder x = DoubleStream.builder();
    private final DoubleStream.Builder y = DoubleStream.builder();
    private final DoubleStream.Builder heading = DoubleStream.builder();
    private final DoubleStream.Builder velocity = DoubleStream.builder();
    private final DoubleStream.Builder energy = DoubleStream.builder();
    private final DoubleStream.Builder gunHeading = DoubleStream.builder();
    private final DoubleStream.Builder gunHeat = DoubleStream.builder();
    private final DoubleStream.Builder radarHeading = DoubleStream.builder();
    private final List<Integer> wallHits = new ArrayList<>();
    private final List<Integer> rams = new ArrayList<>();
    private final List<Integer> skippedTurns = new ArrayList<>();
    private boolean died;

    void add(int turn, IRobotSnapshot robot) {
        if (died) {
            return;
        }
        x.add(robot.getX());
        y.add(robot.getY());
        heading.add(robot.getBodyHeading());
        velocity.add(robot.getVelocity());
        energy.add(robot.getEnergy());
        gunHeading.add(robot.getGunHeading());
        gunHeat.add(robot.getGunHeat());
        radarHeading.add(robot.getRadarHeading());
        died = robot.getState() == RobotState.DEAD;
        if (robot.getState() == RobotState.HIT_WALL) {
            wallHits.add(turn);
        } else if (robot.getState() == RobotState.HIT_ROBOT) {
            rams.add(turn);
        }
    }

    void skipped(int turn) {
        skippedTurns.add(turn);
    }

    BattleLog.Track finish() {
        return new BattleLog.Track(
                x.build().toArray(),
                y.build().toArray(),
                heading.build().toArray(),
                velocity.build().toArray(),
                energy.build().toArray(),
                gunHeading.build().toArray(),
                gunHeat.build().toArray(),
                radarHeading.build().toArray(),
                died,
                wallHits,
                rams,
                skippedTurns);
    }
}
