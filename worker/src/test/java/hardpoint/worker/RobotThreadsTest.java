package hardpoint.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RobotThreadsTest {
    private final RobotThreads robots = new RobotThreads();
    private final Semaphore end = new Semaphore(0);
    private final ThreadGroup battle = new ThreadGroup("battle");

    @BeforeEach
    void expectATeamOfTwoAndACopyOfItsDroid() {
        robots.expect(List.of("a.Leader 1", "a.Droid 1", "a.Droid 1"), List.of(0, 0, 1));
    }

    @AfterEach
    void endThreads() throws InterruptedException {
        end.release(10);
        assertThat(robots.stop(Duration.ofMinutes(1))).isEmpty();
    }

    private void startStuck(String robot, String thread) {
        new Thread(new ThreadGroup(battle, robot), end::acquireUninterruptibly, thread).start();
    }

    @Test
    void aBusyRobotIsKnownByItsPlaceOnlyWhileTheBattleIsSlow() {
        startStuck("a.Droid 1 (2)", "a.Droid 1 (2)");
        Heartbeat slow = new Heartbeat(100, null).next(110, robots);

        assertThat(slow.suspect()).returns("a.Droid 1 (2)", Suspect::robot).returns(1, Suspect::place);
        assertThat(slow.next(1000, robots).suspect()).isNull();
    }

    @Test
    void ofTwoBusyRobotsTheLastSuspectIsKept() {
        for (String robot : List.of("a.Leader 1", "a.Droid 1 (1)")) {
            startStuck(robot, robot);
        }
        for (String robot : List.of("a.Leader 1", "a.Droid 1 (1)")) {
            assertThat(robots.busy(new Suspect(robot, 0, "")).orElseThrow().robot())
                    .isEqualTo(robot);
        }
    }

    @Test
    void aThreadThatARobotStartedIsHeldAgainstThatRobot() throws InterruptedException {
        startStuck("a.Droid 1 (1)", "helper");

        assertThat(robots.stop(Duration.ofMillis(1)).orElseThrow())
                .returns("a.Droid 1 (1)", Suspect::robot)
                .returns(0, Suspect::place);
    }

    @Test
    void theInnermostMethodOfTheRobotsOwnCodeIsNamed() {
        StackTraceElement[] frames = {
            new StackTraceElement("java.lang.Thread", "sleep", null, 1),
            new StackTraceElement("hardpoint.api.Wave", "radius", null, 2),
            new StackTraceElement("my.Gun", "aim", null, 3),
            new StackTraceElement("my.Bot", "run", null, 4)
        };

        assertThat(Suspect.at("my.Bot 1", 2, frames).hung("hung"))
                .returns("my.Bot 1, in my.Gun.aim at line 3, hung", BattleOutcome::problem)
                .returns(2, BattleOutcome::culprit);
    }
}
