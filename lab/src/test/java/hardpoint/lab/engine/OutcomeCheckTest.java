package hardpoint.lab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hardpoint.robot.TelemetryText;
import hardpoint.worker.BattleOutcome;
import hardpoint.worker.BattleOutcome.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutcomeCheckTest {
    private static final int ROUNDS = 4;
    private static final BattleOutcome.Robot SOUND = reporting("9\npart\tgun\t5\tfalse");

    private static BattleOutcome.Robot reporting(String... telemetry) {
        return new BattleOutcome.Robot(
                "a.Bot", null, Map.of(TelemetryText.PROPERTY, List.of(telemetry)), "", false, null);
    }

    private static BattleOutcome.Robot crashedIn(int rounds) {
        return new BattleOutcome.Robot("a.Bot", null, Map.of(), "", false, new BattleOutcome.Crashes(rounds, "oops"));
    }

    private static String verdict(BattleOutcome.Robot... robots) {
        BattleOutcome played = new BattleOutcome(Status.COMPLETE, "", BattleOutcome.UNKNOWN, List.of(robots), null, 1);
        BattleOutcome outcome = OutcomeCheck.check(played, ROUNDS);
        return outcome.status() + " " + outcome.culprit() + " " + outcome.problem();
    }

    @Test
    void aFailedPartOnEitherSideIsNamedWithItsTrace() {
        BattleOutcome.Robot faulty = reporting("1", "9\npart\tgun\t5\ttrue\nfault\tgun\t1\t7\tb29wcw==");

        assertThat(verdict(faulty, SOUND)).isEqualTo("PART_BENCHED 0 a.Bot: gun failed in round 2, turn 7: oops");
        assertThat(verdict(SOUND, faulty)).startsWith("PART_BENCHED 1");
    }

    @Test
    void aRobotOfTheFirstReleaseOnlyFlagsThePart() {
        assertThat(verdict(SOUND, reporting("9\npart\tgun\t5\ttrue"))).startsWith("PART_BENCHED 1 a.Bot: gun failed");
    }

    @Test
    void crashesSpoilABattleOnlyIfTheyAreInMostRounds() {
        assertThat(verdict(SOUND, crashedIn(2))).startsWith("COMPLETE");
        assertThat(verdict(SOUND, crashedIn(3))).isEqualTo("CRASHED 1 a.Bot crashed in 3 of 4 rounds: oops");
    }

    @Test
    void eachSideNeedsARobotThatIsNoSentry() {
        BattleOutcome.Robot sentry = new BattleOutcome.Robot("a.Guard", null, Map.of(), "", true, null);

        assertThat(verdict(SOUND, sentry, SOUND)).startsWith("COMPLETE");
        assertThat(verdict(SOUND, sentry, sentry)).startsWith("ONLY_SENTRIES 1 a.Guard");
        assertThat(verdict(sentry, SOUND, SOUND)).startsWith("ONLY_SENTRIES 0 a.Guard");
    }
}
