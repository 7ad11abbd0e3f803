package hardpoint.kernel.world;

import hardpoint.api.Fate;
import hardpoint.api.Physics;
import hardpoint.api.RoundResult;
import hardpoint.api.Shot;
import java.util.List;

/** Adds up the bullet damage of one round. */
final class RoundScorer {
    private double dealt;
    private double taken;

    void startRound() {
        dealt = 0;
        taken = 0;
    }

    void count(List<Shot> ended, boolean won) {
        for (int index = 0; index < ended.size(); index++) {
            Shot shot = ended.get(index);
            double damage = shot.fate() == Fate.HIT ? Physics.damage(shot.wave().power()) : 0;
            dealt += shot.ours() ? damage : 0;
            // Once the round is decided, an enemy bullet scores nothing.
            taken += shot.ours() || won ? 0 : damage;
        }
    }

    RoundResult result(int round, boolean won) {
        return new RoundResult(round, won, dealt, taken);
    }
}
