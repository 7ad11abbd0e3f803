package hardpoint.lab.replay;

import hardpoint.api.RoundResult;
import hardpoint.api.World;
import java.util.HashMap;
import java.util.Map;

/** The recorded robot's share of the score, as its kernel can tell it. */
final class RecordedShare {
    private final Map<Integer, RoundResult> rounds = new HashMap<>();

    void observe(World world) {
        if (world.time() == 0 || world.others() == 0 || !world.ended().isEmpty()) {
            rounds.put(world.round(), world.roundSoFar());
        }
    }

    double share() {
        double ours =
                rounds.values().stream().mapToDouble(RoundResult::ourScore).sum();
        double theirs =
                rounds.values().stream().mapToDouble(RoundResult::theirScore).sum();
        return ours == 0 ? 0 : 100 * ours / (ours + theirs);
    }
}
