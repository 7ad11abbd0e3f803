package hardpoint.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CrashLogTest {
    private static final String ROBOT = "a.Bot 1";

    private final CrashLog log = new CrashLog();

    @Test
    void eachRoundCountsOnceAndTheFirstCauseIsGivenWithItsPlace() {
        log.read(List.of("a.Bot 1: Exception: a.Oops: (x)", "a.Bot 1: Throwable: later"), ROBOT, true, 0);
        log.read(List.of("a.Bot 1: Throwable: java.lang.AssertionError"), ROBOT, true, 4);

        assertThat(log.result("hello\na.Oops: (x)\n\tat a.Bot.run(Bot.java:7)\n\tat more"))
                .isEqualTo(new BattleOutcome.Crashes(2, "a.Oops: (x), at a.Bot.run(Bot.java:7)"));
    }

    @Test
    void theConsoleSaysWhyTheEngineDisabledARobot() {
        log.read(List.of("Robot disabled: a.Bot 1"), ROBOT, true, 0);

        assertThat(log.result("SYSTEM: Robot disabled: : Too many calls\n"))
                .isEqualTo(new BattleOutcome.Crashes(1, "disabled by the engine: Too many calls"));
    }

    @Test
    void whatACopyThrowsOrADyingRobotIsNoCrash() {
        log.read(List.of("a.Bot 1 (2): Exception: x", "Robot disabled: a.Bot 1.1"), ROBOT, true, 0);
        log.read(List.of("a.Bot 1: Exception: x"), ROBOT, false, 0);

        assertThat(log.result("")).isNull();
    }

    @Test
    void skippingTooManyTurnsIsACrashThoughTheEngineHasKilledTheRobotForIt() {
        log.read(List.of("a.Bot 1 has skipped too many turns."), ROBOT, false, 0);

        assertThat(log.any()).isTrue();
    }
}
