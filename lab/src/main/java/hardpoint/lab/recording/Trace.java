package hardpoint.lab.recording;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a Hardpoint robot told of its own decisions in one battle, in order of time. Recordings store it under these
 * field names. Rounds count from 0.
 */
public record Trace(
        List<Handover> handovers,
        List<Mark> marks,
        List<Counter> counters,
        List<VirtualShot> shots,
        List<Belief> beliefs) {
    /** The trace of a robot that has no kernel. */
    public static final Trace NONE = new Trace(List.of(), List.of(), List.of(), List.of(), List.of());

    /** @param beliefs null in recordings that were stored without them */
    public Trace(
            List<Handover> handovers,
            List<Mark> marks,
            List<Counter> counters,
            List<VirtualShot> shots,
            @Nullable List<Belief> beliefs) {
        this.handovers = handovers;
        this.marks = marks;
        this.counters = counters;
        this.shots = shots;
        this.beliefs = beliefs == null ? List.of() : beliefs;
    }

    /** What the movement believed of the enemy shot of this fire time. See {@link EventLog#believed}. */
    public record Belief(int round, int fireTime, double hitChance, String model, double randomChance) {}

    /**
     * A movement or tactic drives from this turn on. Each round starts with one.
     *
     * @param reason what the tactic that took or gave up the driving had marked; empty if it gave none
     */
    public record Handover(int round, int turn, String part, String reason) {}

    /** An event that a part marked. */
    public record Mark(int round, int turn, String part, String text) {}

    /** Something that a part counted over the battle. */
    public record Counter(String part, String name, double total) {}

    /**
     * One real shot of ours that the virtual guns were rated on.
     *
     * @param endTime the turn on which its wave had passed the enemy
     * @param firedBy the gun that aimed the real bullet
     */
    public record VirtualShot(int round, int fireTime, int endTime, String firedBy, List<VirtualBullet> bullets) {}

    /** Where one gun would have fired, as an absolute angle. */
    public record VirtualBullet(String gun, double heading, boolean hit) {}
}
