package hardpoint.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EngineLogTest {
    private final EngineLog log = new EngineLog();

    @Test
    void theFirstFailureIsKeptWithoutTheDotsBeforeIt() {
        log.addMessage("Round 2 initializing..a.Bot 1 has caused a security violation.\nRound 2 cleaning up.");
        log.addError("java.lang.OutOfMemoryError");

        assertThat(log.failure())
                .contains(new EngineLog.Failure(
                        BattleOutcome.Status.DISABLED_BY_SANDBOX, "a.Bot 1 has caused a security violation."));
    }

    @Test
    void whatFollowsOneLongPauseWhereThreadsCannotBeKilledSpoilsNothing() {
        log.addError("Unable to stop thread: a.Bot 1");
        log.addMessage("a.Bot 1 has skipped too many turns.\na.Bot 1 cannot be stopped.");

        assertThat(log.failure()).isEmpty();
    }

    @Test
    void aLoadErrorIsItsInnermostCause() {
        log.addError("Could not load robot: a.Bot");
        log.addError("java.lang.ExceptionInInitializerError\n\tat a.Bot\nCaused by: a.Oops: two\nlines\n\tat a.Bot.x");

        assertThat(log.loadError("a.Bot")).contains("a.Oops: two lines");
        assertThat(log.loadError("b.Other")).isEmpty();
    }
}
