package hardpoint.lab.cli;

import hardpoint.assembly.loadout.Challenge;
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
}
