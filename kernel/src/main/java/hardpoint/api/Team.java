package hardpoint.api;

import java.util.List;

/** The robot's own side. For a robot that fights alone, every list is empty and nothing is sent. */
public interface Team {
    Team NONE = new Team() {};

    int MAX_MESSAGE_LENGTH = 1000;
    int MAX_MESSAGES_A_TURN = 8;

    /**
     * A living teammate.
     *
     * @param last where it is, which it tells every turn
     * @param aim the absolute angle that its gun is turning to
     * @param target the name of the enemy that it aims at; empty if there is none
     */
    record Mate(String name, Snapshot last, double aim, String target) {}

    /** A teammate's bullet, which does us full damage. */
    record Bullet(Position origin, int fireTime, double heading, double power) {
        public Point at(int time) {
            return origin.project(heading, Physics.bulletSpeed(power) * (time - fireTime));
        }
    }

    /** What a teammate's part sent on the turn before. */
    record Message(String sender, String text) {}

    /** The robots that the side began with, ours included. */
    default int size() {
        return 1;
    }

    /** The living teammates that have been heard from in this round, by name. */
    default List<Mate> mates() {
        return List.of();
    }

    /** Our place among the living members, from 0. Each has another, so it can be used to share out work. */
    default int place() {
        return 0;
    }

    default List<Bullet> bullets() {
        return List.of();
    }

    /** This turn's, from every part of every teammate. Begin a text with a word of your own to tell it from others. */
    default List<Message> received() {
        return List.of();
    }

    /** Sends a text to all teammates. A part fails if it passes either of the limits above. */
    default void send(String text) {}

    /** Whether a bullet would pass close to a teammate, be it one that stops or one that drives on. */
    default boolean isInLineOfFire(Position origin, double heading, double power) {
        for (Mate mate : mates()) {
            double offset = origin.bearingTo(mate.last) - heading;
            double distance = origin.distanceTo(mate.last);
            // Past a dozen turns, a teammate has time to dodge.
            double turns = Math.min(12, distance / Physics.bulletSpeed(power));
            double beside = distance * Math.sin(offset);
            double later = beside + turns * mate.last.velocity() * Math.sin(mate.last.heading() - heading);
            double room = Physics.HALF_DIAGONAL + 2 * turns;
            if (Math.cos(offset) > 0 && Math.min(beside, later) < room && Math.max(beside, later) > -room) {
                return true;
            }
        }
        return false;
    }
}
