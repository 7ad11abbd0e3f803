package hardpoint.lab.specialize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModeEffectsTest {
    private static final Mode NO_SHIELD = new Mode("no shield", "tactics/", Mode.Kind.PART, Map.of(), null);
    private static final Mode PATIENT = new Mode("patient", "tactics/shield/", Mode.Kind.PART, Map.of(), null);
    private static final Mode NEAR = new Mode("near", "movement/distance/", Mode.Kind.SETTING, Map.of(), null);
    private static final Mode NEARER = new Mode("nearer", "movement/distance/", Mode.Kind.SETTING, Map.of(), NEAR);
    private static final List<Mode> MODES = List.of(NO_SHIELD, PATIENT, NEAR, NEARER);

    /** The base's battle, and then some with one mode each. */
    private static ModeEffects.Battles opponent(double base, double dealt, Map<Mode, Double> shares) {
        List<Notes.Trial> trials = new ArrayList<>(List.of(new Notes.Trial(List.of(), base, dealt, 1)));
        shares.forEach((mode, share) -> trials.add(new Notes.Trial(List.of(mode.label()), share, dealt, 1)));
        return new ModeEffects.Battles(trials, List.of());
    }

    private static Belief beliefAbout(ModeEffects.Battles opponent, List<ModeEffects.Battles> others, int copies) {
        List<ModeEffects.Battles> all = new ArrayList<>(List.of(opponent));
        others.forEach(other -> all.addAll(Collections.nCopies(copies, other)));
        return new ModeEffects(MODES, all).about(opponent);
    }

    @Test
    void anOpponentThatWasOnlyMetGetsWhatHelpedAgainstThoseLikeIt() {
        List<ModeEffects.Battles> others =
                List.of(opponent(85, 40, Map.of(NO_SHIELD, 93.0)), opponent(97, 0, Map.of(NO_SHIELD, 88.0)));

        assertThat(beliefAbout(opponent(86, 38, Map.of()), others, 8).winners(mode -> true))
                .containsExactly(NO_SHIELD);
        assertThat(beliefAbout(opponent(96, 1, Map.of()), others, 8).winners(mode -> true))
                .isEmpty();
    }

    @Test
    void oneLuckyBattleIsShrunkTowardsTheBase() {
        Belief belief = beliefAbout(opponent(80, 40, Map.of(NO_SHIELD, 92.0)), List.of(), 0);

        assertThat(belief.gains(List.of(NO_SHIELD)).get("no shield")).isBetween(1.0, 8.0);
    }

    @Test
    void aSettingGoesAStepFurtherOnlyWhileItGains() {
        ModeEffects.Battles met = opponent(50, 40, Map.of());

        assertThat(beliefAbout(met, List.of(), 0).terms()).doesNotContainKey(NEARER);
        assertThat(beliefAbout(met, List.of(opponent(50, 40, Map.of(NEAR, 56.0, NEARER, 62.0))), 8)
                        .winners(mode -> true))
                .containsExactly(NEARER);
        Belief harmed = beliefAbout(met, List.of(opponent(50, 40, Map.of(NEAR, 49.0))), 1);
        RandomGenerator random = new SplittableRandom(1);
        assertThat(Stream.generate(() -> harmed.draw(mode -> true, random)).limit(200))
                .noneMatch(drawn -> drawn.contains(NEARER));
    }

    @Test
    void modesThatExcludeEachOtherAreNeverDrawnTogether() {
        Belief belief = beliefAbout(opponent(50, 40, Map.of(NO_SHIELD, 70.0, PATIENT, 70.0)), List.of(), 0);
        RandomGenerator random = new SplittableRandom(1);

        assertThat(Stream.generate(() -> belief.draw(mode -> true, random)).limit(100))
                .anyMatch(drawn -> drawn.contains(NO_SHIELD))
                .anyMatch(drawn -> drawn.contains(PATIENT))
                .noneMatch(drawn -> drawn.containsAll(List.of(NO_SHIELD, PATIENT)));
    }
}
