package hardpoint.lab.engine;

import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays one battle at a time, on this machine or another. */
public interface BattleWorker {
    /** Returns nothing if the worker was lost before the battle ended. An interrupt abandons the battle. */
    Optional<BattleOutcome> play(BattleRequest request, Consumer<ConsoleText> console)
            throws InterruptedException, IOException;
}
