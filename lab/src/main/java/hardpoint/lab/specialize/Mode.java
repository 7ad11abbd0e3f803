package hardpoint.lab.specialize;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a variant can differ from its base.
 *
 * @param slot a path; two modes exclude each other if one's slot begins with the other's
 * @param table what it puts in the opponent's table
 * @param lesser for a further step of a setting, the step before
 */
record Mode(
        String label,
        String slot,
        Kind kind,
        Map<String, Object> table,
        @Nullable Mode lesser) {
    /** Its table is the opponent's own. */
    static final Mode MEMORY = new Mode("memory", "memory/", Kind.LEARNED, Map.of(), null);
    /** A tactic may have learned to give up from one unlucky battle, so its memory is a step of its own. */
    static final Mode TACTICS_MEMORY =
            new Mode("memory, the tactics' too", "memory/", Kind.LEARNED_TACTIC, Map.of(), MEMORY);

    /**
     * What a mode is expected to add to {@link ModeEffects#loss} before any battle. A base has mostly been tuned, so most
     * changes hurt it.
     */
    enum Kind {
        PART(0.2, 0.2, 0.3),
        SETTING(0.09, 0.09, 0.05),

        LOADOUT(0, 1, 0.4),
        LEARNED(-0.15, 0.12, 0.12),
        LEARNED_TACTIC(-0.1, 0.1, 0.35);

        final double expected;
        /** The deviation of its mean effect over all opponents. */
        final double shared;
        /** The deviation of its effect between opponents that are alike. */
        final double own;

        Kind(double expected, double shared, double own) {
            this.expected = expected;
            this.shared = shared;
            this.own = own;
        }
    }

    boolean isMemory() {
        return slot.equals(MEMORY.slot);
    }

    /** A setting can change the shape of a memory, as a gun's bins do. What a tactic learns depends on how it was set. */
    boolean appliesInTraining() {
        return kind == Kind.PART || slot.startsWith("tactics/");
    }

    boolean excludes(Mode other) {
        return slot.startsWith(other.slot) || other.slot.startsWith(slot);
    }

    /** Itself, and the steps that lead to it. */
    Stream<Mode> withLesser() {
        return Stream.iterate(this, Objects::nonNull, Mode::lesser);
    }

    static List<String> labels(List<Mode> modes) {
        return modes.stream().map(Mode::label).toList();
    }
}
