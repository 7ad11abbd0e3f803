package hardpoint.lab.play;

import hardpoint.assembly.loadout.Loadout;
import hardpoint.lab.TempFolder;
import hardpoint.lab.league.RepeatCommand;
import hardpoint.lab.robots.Robot;
import hardpoint.lab.store.Store;
import hardpoint.lab.store.Version;
import hardpoint.robot.HardpointRobot;
import hardpoint.robot.RecordingRobot;
import java.util.List;
import java.util.Optional;

/**
 * The robot that is measured.
 *
 * @param words how a command line names it; empty if none can
 * @param recordedLoadout present if it was built to tell of each of its turns
 */
public record Challenger(Robot robot, List<String> words, Optional<Loadout> recordedLoadout) {
    /** One of a search's many. */
    public static Challenger candidate(Loadout loadout, TempFolder temp) {
        return new Challenger(Robot.build(loadout, HardpointRobot.class, temp), List.of(), Optional.empty());
    }

    public static Challenger forRecording(Loadout loadout, List<String> words, TempFolder temp) {
        return new Challenger(Robot.build(loadout, RecordingRobot.class, temp), words, Optional.of(loadout));
    }

    /** The winner of a search, or its base. The store keeps it, but never takes it for the user's latest edit. */
    public static Challenger finalist(Loadout loadout, Store store, TempFolder temp) {
        Robot robot = Robot.build(loadout, HardpointRobot.class, temp);
        Version version = store.versions().keepAside(robot, loadout.toToml());
        return new Challenger(robot, store.versions().words(version), Optional.empty());
    }

    /** The whole command that fights one of its battles again; empty if there is none. */
    String command(String repeat) {
        return words.isEmpty() ? "" : RepeatCommand.of(words, repeat);
    }
}
