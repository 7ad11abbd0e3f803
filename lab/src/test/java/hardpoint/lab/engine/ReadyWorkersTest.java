package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleRequest;
import hardpoint.worker.ConsoleText;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ReadyWorkersTest {
    private record Named(String name) implements BattleWorker {
        @Override
        public Optional<BattleOutcome> play(BattleRequest request, Consumer<ConsoleText> console) {
            return Optional.empty();
        }
    }

    @Test
    void theWorkerThatHasJustFinishedIsTakenBeforeIdleAndNewOnes() throws InterruptedException {
        ReadyWorkers ready = new ReadyWorkers(3);
        ready.add(new Named("first"));
        ready.add(new Named("idle"));

        ready.release(ready.take());
        ready.add(new Named("new"));

        assertThat(ready.take()).isEqualTo(new Named("first"));
    }

    @Test
    void aLostWorkerIsNotHandedOutAgain() throws InterruptedException {
        ReadyWorkers ready = new ReadyWorkers(1);
        ready.add(new Named("lost"));
        BattleWorker worker = ready.take();

        ready.remove(worker);
        ready.release(worker);
        ready.giveUp("launch", "the cause");

        assertThatThrownBy(ready::take).hasMessage("no worker is left: the cause");
    }
}
