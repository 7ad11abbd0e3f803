package hardpoint.lab.cli;

import hardpoint.assembly.loadout.Challenge;
import hardpoint.lab.league.League;
import hardpoint.lab.league.Scoring;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice of a challenge form. */
final class ChallengeOption {
    @Option(
            names = "--challenge",
            paramLabel = "targeting|movement",
            description = "Use the form that stands still and fires power 3, or the one that never fires.")
    private @Nullable Challenge challenge;

    Optional<Challenge> form() {
        return Optional.ofNullable(challenge);
    }

    League score(League league) {
        return challenge == null
                ? league
                : league.scoredAs(
                        challenge == Challenge.TARGETING ? Scoring.BULLET_DAMAGE : Scoring.MOVEMENT_CHALLENGE);
    }
}
