package hardpoint.lab.play;

import hardpoint.worker.BattleRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all the battles of one command have in common.
 *
 * @param seed null to draw one for each challenger
 * @param stoppedClock whether parts see no time pass, which makes a seeded battle repeat exactly
 * @param patience the seconds that a battle may stand still
 * @param options the words of the command line that a repeat of any of the battles needs too
 */
public record Conditions(
        String engineKey,
        boolean keepData,
        @Nullable Long seed,
        boolean stoppedClock,
        long patience,
        List<String> options) {
    /** Battles are filed by these words. Those of a given seed stand apart, so that a repeat never passes for new. */
    String inWords(BattleRequest.Rules rules) {
        return rules.rounds() + " rounds, " + rules.width() + "x" + rules.height()
                + (rules.hideNames() ? ", hidden names" : "") + (keepData ? ", saved data" : "")
                + (seed == null ? "" : ", seed " + seed) + (stoppedClock ? ", stopped" : ", real") + " clock, engine "
                + engineKey;
    }
}
