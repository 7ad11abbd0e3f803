package hardpoint.api;

import java.util.List;
import java.util.Optional;

/** All that the robot knows this turn. The lists are read-only views that change as turns pass. */
public interface World {
    Arena arena();

    /** Counts from 0. */
    int round();

    /** Turns since the round began. */
    int time();

    Snapshot me();

    double gunHeading();

    double gunHeat();

    double radarHeading();

    /** Living opponents, seen or not. Teammates are none. */
    int others();

    /** Living opponents that were scanned this round. */
    List<Enemy> enemies();

    /** The enemy that the guns aim at; empty before the first scan of a round and after the last kill. */
    Optional<Enemy> target();

    /** Enemy bullets that can still hit us, oldest first. */
    List<Shot> incoming();

    /** Our bullets that can still hit their target, oldest first. One that leaves this turn is included. */
    List<Shot> outgoing();

    /** Enemy shots that were detected this turn. */
    List<Shot> detected();

    /** Shots of either side that hit, missed or were shot down this turn. */
    List<Shot> ended();

    /** Where this order puts us next turn. */
    Body predict(Drive drive);

    default Team team() {
        return Team.NONE;
    }

    /** This round's result if it ended now. Only the kernel's own world counts damage. */
    default RoundResult roundSoFar() {
        return new RoundResult(round(), others() == 0, 0, 0);
    }

    /**
     * The clock for a part that limits its time a turn; use it in place of {@code System.nanoTime}. It stands still
     * wherever a run must repeat exactly: in the test kit, in replay and in the lab's seeded battles.
     */
    default long nanoTime() {
        return 0;
    }
}
